/* The obvious puzzle solver: give every cell every shape that the moves allow, and test each
 * result.
 *
 *     plain_baseline LEAST MOST [mathsticks]      puzzles in, lines as `solve -` prints them out
 *
 * It knows + - = and numbers of up to 18 digits. With a third argument, leading zeros are allowed
 * and the = stays. */
#include <stdlib.h>
#include <string.h>

#include "notation/glyphs.h"

typedef struct {
    int least, most;
    bool mathsticks;
    ms_shape shapes[128];
    char puzzle[128], attempt[128];
    const char *separator;
} solver;

static bool balances(const solver *s) {
    long long difference = 0, number = 0;
    int direction = 1, equals_signs = 0, digits = 0;
    for (const char *at = s->attempt; *at; at++) {
        if (*at >= '0' && *at <= '9') {
            if (digits++ == 1 && number == 0 && !s->mathsticks)
                return false;
            number = 10 * number + (*at - '0');
            continue;
        }
        difference += direction * number;
        number = digits = 0;
        equals_signs += *at == '=';
        direction = (*at == '-') == (equals_signs > 0) ? 1 : -1;
    }
    return equals_signs == 1 && difference + direction * number == 0;
}

static void try_cell(solver *s, size_t cell, int taken, int laid) {
    const char was = s->puzzle[cell];
    if (!was) {
        if (taken == laid && taken >= s->least && balances(s)) {
            printf("%s%s", s->separator, s->attempt);
            s->separator = " ";
        }
        return;
    }
    const char *signs = !s->mathsticks ? "+-=" : was == '=' ? "=" : "+-";
    const unsigned before = s->shapes[(int)was];
    for (const char *symbol = was >= '0' && was <= '9' ? "0123456789" : signs; *symbol; symbol++) {
        const unsigned after = s->shapes[(int)*symbol];
        const int now_taken = taken + __builtin_popcount(before & ~after);
        const int now_laid = laid + __builtin_popcount(after & ~before);
        s->attempt[cell] = *symbol;
        if (now_taken <= s->most && now_laid <= s->most)
            try_cell(s, cell + 1, now_taken, now_laid);
    }
}

int main(int argc, char **argv) {
    if (argc < 3)
        return 2;
    solver s = {(int)strtol(argv[1], NULL, 10), (int)strtol(argv[2], NULL, 10), argc > 3};
    for (size_t code = 0; code < 128; code++)
        s.shapes[code] = ms_symbol_shape(NULL, (char)code);
    while (fgets(s.puzzle, sizeof s.puzzle, stdin)) {
        s.puzzle[strspn(s.puzzle, "0123456789+-=")] = '\0';
        memcpy(s.attempt, s.puzzle, sizeof s.attempt);
        s.separator = "";
        printf("%s\t", s.puzzle);
        try_cell(&s, 0, 0, 0);
        putchar('\n');
    }
    return 0;
}
