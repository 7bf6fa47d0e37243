// Calls a solution on one board after another. It shares the solution's package, so every name
// here, an import's too, begins with "ladders".
package main

import (
	laddersBufio "bufio"
	laddersFmt "fmt"
	laddersOs "os"
	laddersReflect "reflect"
	laddersRuntime "runtime"
	laddersDebug "runtime/debug"
	laddersStrconv "strconv"
	laddersStrings "strings"
)

// laddersEntry is set by a line that is added to the solution.
var laddersEntry interface{}

var laddersReplies = laddersOs.Stdout

// This file is first, so these are set before the solution's own variables are.
var laddersCalls = laddersStart()

func laddersStart() *laddersBufio.Scanner {
	calls := laddersBufio.NewScanner(laddersOs.Stdin)
	laddersOs.Stdin, _ = laddersOs.Open(laddersOs.DevNull)
	laddersDebug.SetMaxStack(64 << 20)
	laddersReply("started")
	return calls
}

func laddersReply(text string) {
	laddersFmt.Fprintf(laddersReplies, "\n%s%s\n", laddersOs.Getenv("LADDERS_MARKER"), text)
}

type laddersNumbers []string

func (numbers *laddersNumbers) next() int {
	number, _ := laddersStrconv.Atoi((*numbers)[0])
	*numbers = (*numbers)[1:]
	return number
}

// value reads a number, or nested slices with these lengths. It fails if the type is another.
func (numbers *laddersNumbers) value(kind laddersReflect.Type, lengths []int) (laddersReflect.Value, bool) {
	value := laddersReflect.New(kind).Elem()
	if len(lengths) == 0 && value.CanInt() {
		value.SetInt(int64(numbers.next()))
		return value, true
	}
	if len(lengths) == 0 || kind.Kind() != laddersReflect.Slice {
		return value, false
	}
	value = laddersReflect.MakeSlice(kind, lengths[0], lengths[0])
	for index := 0; index < lengths[0]; index++ {
		item, fits := numbers.value(kind.Elem(), lengths[1:])
		if !fits {
			return value, false
		}
		value.Index(index).Set(item)
	}
	return value, true
}

// laddersCall gives the reply. Each argument is its depth, its rows and columns, and its numbers.
func laddersCall(function laddersReflect.Value, numbers laddersNumbers) string {
	const misfit = "uncallable its parameters or its result are of other types"
	arguments := make([]laddersReflect.Value, numbers.next())
	if function.Type().NumIn() != len(arguments) || function.Type().NumOut() != 1 {
		return misfit
	}
	for index := range arguments {
		depth := numbers.next()
		lengths := []int{numbers.next(), numbers.next()}
		argument, fits := numbers.value(function.Type().In(index), lengths[2-depth:])
		if !fits {
			return misfit
		}
		arguments[index] = argument
	}
	return laddersFmt.Sprint("answer ", function.Call(arguments)[0].Interface())
}

func laddersReportPanic() {
	cause := recover()
	if cause == nil {
		return
	}
	laddersFmt.Fprintln(laddersReplies, "\npanic:", cause)
	callers := make([]uintptr, 16)
	frames := laddersRuntime.CallersFrames(callers[:laddersRuntime.Callers(1, callers)])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		laddersFmt.Fprintf(laddersReplies, "  at %s (%s:%d)\n", frame.Function, frame.File, frame.Line)
	}
	laddersReply("error")
}

func main() {
	defer laddersReportPanic()
	laddersReply("ready")
	for laddersCalls.Scan() {
		numbers := laddersStrings.Fields(laddersCalls.Text())
		laddersReply(laddersCall(laddersReflect.ValueOf(laddersEntry), numbers))
	}
}
