/* HDU 5456, "Matches Puzzle Game", in one file for an online judge.
 *
 * A - B = C is B + C = A, added from the units up. ways[k][carry][growing] counts the ways to
 * finish with k matches, where `growing` of the two numbers B and C have digits still to come. */
#include <stdio.h>
#include <stdlib.h>

enum { MAX_N = 500, SIGN_MATCHES = 3 };

static const int COST[10] = {6, 2, 5, 5, 4, 5, 6, 3, 7, 6};
static long long ways[MAX_N + 1][2][3];

/* The ways that go on from a column with digits b and c. A number that has ended counts as 0. */
static long long after_column(int matches, int carry, int growing, int b, int c) {
    const int sum = b + c + carry;
    const int left = matches - COST[sum % 10] - COST[b] - (growing == 2 ? COST[c] : 0);
    if (left < 0)
        return 0;
    const long long *next = ways[left][sum / 10];
    const int may_end = (b > 0) + (c > 0); /* a number cannot end on a leading zero */
    return next[growing] + may_end * next[growing - 1] + (may_end == 2 ? next[0] : 0);
}

static long long count(int n, long long m) {
    for (int k = 0; k <= n - SIGN_MATCHES; k++)
        for (int carry = 0; carry < 2; carry++) {
            long long one = 0, both = 0;
            for (int b = 0; b < 10; b++) {
                one += after_column(k, carry, 1, b, 0);
                for (int c = 0; c < 10; c++)
                    both += after_column(k, carry, 2, b, c);
            }
            ways[k][carry][0] = k == carry * COST[1]; /* a last carry is A's leading 1 */
            ways[k][carry][1] = one % m;
            ways[k][carry][2] = both % m;
        }
    return n < SIGN_MATCHES ? 0 : ways[n - SIGN_MATCHES][0][2];
}

static long long read_number(void) {
    char word[32];
    return scanf("%31s", word) == 1 ? strtoll(word, NULL, 10) : 0;
}

int main(void) {
    const long long cases = read_number();
    for (long long k = 1; k <= cases; k++) {
        const long long n = read_number();
        const long long m = read_number();
        if (n > MAX_N || m < 1)
            return EXIT_FAILURE;
        printf("Case #%lld: %lld\n", k, count((int)n, m));
    }
    return EXIT_SUCCESS;
}
