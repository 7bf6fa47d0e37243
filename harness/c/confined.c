// Linked with confined C and C++ that uses files. It is compiled as either language.
// The C library makes a temporary file in /tmp, whatever TMPDIR says, and tells nobody of a refusal.

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef FILE* (*Open)(const char*, const char*);
typedef FILE* (*Reopen)(const char*, const char*, FILE*);

static FILE* explained(FILE* file, const char* path) {
    if (!file && errno == EACCES) {
        dprintf(STDERR_FILENO, "ladders: %s was not opened, since the code is confined to its own "
                               "folder. Give --no-sandbox if you trust it.\n", path);
        errno = EACCES;
    }
    return file;
}

FILE* tmpfile(void) {
    char name[] = "tmpfile-XXXXXX";
    const int file = mkstemp(name);
    if (file < 0) return NULL;
    unlink(name);
    return fdopen(file, "w+b");
}

FILE* fopen(const char* path, const char* mode) {
    return explained(((Open)dlsym(RTLD_NEXT, "fopen"))(path, mode), path);
}

FILE* freopen(const char* path, const char* mode, FILE* file) {
    return explained(((Reopen)dlsym(RTLD_NEXT, "freopen"))(path, mode, file), path);
}

#ifdef __GLIBC__
// The streams of C++ open their files with this.
FILE* fopen64(const char* path, const char* mode) { return fopen(path, mode); }
#endif
