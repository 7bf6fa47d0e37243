#include <bits/stdc++.h>
using namespace std;

class Solution
{
    int to[405], dist[405], line[405];

public:
    int snakesAndLadders(vector<vector<int>> &b)
    {
        int n = b.size(), id = 0;
        for (int i = n - 1; i >= 0; --i) // bug: >= => > @rolls
            for (int j = 0; j < n; ++j)
                to[++id] = (n - i) & 1 ? b[i][j] : b[i][n - 1 - j]; // bug: (n - i) => i @cells
        memset(dist, -1, sizeof dist);
        int head = 0, tail = 0;
        line[tail++] = 1;
        dist[1] = 0;
        while (head < tail)
        {
            int u = line[head++];
            for (int v = u + 1; v <= u + 6 && v <= id; ++v) // bug: v <= id => v < id @rolls | u + 6 => u + 5 @rolls
            {
                int w = to[v] == -1 ? v : to[v]; // bug: == -1 => < v @snakes
                if (dist[w] != -1)
                    continue;
                dist[w] = dist[u] + 1; // bug: [u] => [v] @rolls
                line[tail++] = w; // bug: w => v @ladders
            }
        }
        return dist[id];
    }
};
