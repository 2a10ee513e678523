/* A right solver for .pz pairs in ASCII. */
#include <ctype.h>
#include <stdio.h>

static char rows[99][99], words[99][99];
static int height, width, count;

static int spells(const char *word, int row, int column, int down, int right) {
    int r = row - down, c = column - right, used = 0;
    for (const char *at = word; *at; at++) {
        if (*at == ' ') continue;
        r = (r + down + height) % height, c = (c + right + width) % width;
        if (rows[r][c] != toupper(*at) || (used++ && r == row && c == column)) return 0;
    }
    return printf("%s [(%d,%d) (%d,%d)]\n", word, row, column, r, c);
}

static FILE *opened(const char *name, const char *ending) {
    char path[999];
    snprintf(path, sizeof path, "%s.%s", name, ending);
    return fopen(path, "r");
}

int main(int argc, char **argv) {
    FILE *grid = opened(argv[argc - 1], "pz"), *list = opened(argv[argc - 1], "wl");
    if (fscanf(grid, "%d %d", &height, &width) + fscanf(list, "%d", &count) != 3) return 1;
    for (int r = 0; r < height && fscanf(grid, "%98s", rows[r]); r++) puts(rows[r]);
    puts("");
    for (int w = 0; w < count && fscanf(list, " %98[^\n]", words[w]); w++) puts(words[w]);
    puts("");
    for (int w = 0; w < count; w++)
        for (int n = 0; n < height * width * 9; n++)
            if (n % 9 != 4 && spells(words[w], n / 9 / width, n / 9 % width, n % 9 / 3 - 1, n % 3 - 1)) break;
}
