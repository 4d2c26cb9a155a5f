/* The counts as FLINT gives them to someone who is handed the generating function.
 *
 *     flint_baseline SERIES far           lines "n m" in, one count a line out
 *     flint_baseline SERIES exact N
 *     flint_baseline SERIES table N [M]   lines "n count" for 0..N
 *
 * SERIES holds P and then Q, as fmpz_poly_fread reads them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <gmp.h>

#include <flint/fmpz.h>
#include <flint/fmpz_poly.h>
#include <flint/fmpz_vec.h>
#include <flint/nmod_poly.h>

typedef struct {
    fmpz_poly_t p, q;
} series;

static void take_every_other(nmod_poly_t half, const nmod_poly_t whole, slong first) {
    nmod_poly_fit_length(half, whole->length / 2 + 1);
    half->length = 0;
    for (slong i = first; i < whole->length; i += 2)
        half->coeffs[half->length++] = whole->coeffs[i];
    _nmod_poly_normalise(half);
}

/* out = a * b - x^shift * c * d */
static void cross(nmod_poly_t out, const nmod_poly_t a, const nmod_poly_t b, const nmod_poly_t c,
                  const nmod_poly_t d, slong shift, nmod_poly_t scratch) {
    nmod_poly_mul(out, a, b);
    nmod_poly_mul(scratch, c, d);
    if (shift && scratch->length)
        nmod_poly_shift_left(scratch, scratch, shift);
    nmod_poly_sub(out, out, scratch);
}

/* Bostan and Mori's method on even and odd halves, which beats FLINT's own powering. */
static ulong far_term(const series *given, ulong n, ulong modulus) {
    enum { P, Q, P_SAME, P_OTHER, Q_EVEN, Q_ODD, SCRATCH, POLYNOMIALS };
    nmod_poly_t f[POLYNOMIALS];
    for (int i = 0; i < POLYNOMIALS; i++)
        nmod_poly_init(f[i], modulus);
    fmpz_poly_get_nmod_poly(f[P], given->p);
    fmpz_poly_get_nmod_poly(f[Q], given->q);
    for (; n > 0; n /= 2) {
        const slong parity = (slong)(n % 2);
        take_every_other(f[P_SAME], f[P], parity);
        take_every_other(f[P_OTHER], f[P], 1 - parity);
        take_every_other(f[Q_EVEN], f[Q], 0);
        take_every_other(f[Q_ODD], f[Q], 1);
        cross(f[P], f[P_SAME], f[Q_EVEN], f[P_OTHER], f[Q_ODD], 1 - parity, f[SCRATCH]);
        cross(f[Q], f[Q_EVEN], f[Q_EVEN], f[Q_ODD], f[Q_ODD], 1, f[SCRATCH]);
    }
    const ulong term = nmod_poly_get_coeff_ui(f[P], 0);
    for (int i = 0; i < POLYNOMIALS; i++)
        nmod_poly_clear(f[i]);
    return term;
}

static void print_far_terms(const series *given) {
    char line[64];
    while (fgets(line, sizeof line, stdin)) {
        char *rest = NULL;
        const ulong n = strtoul(line, &rest, 10);
        printf("%lu\n", far_term(given, n, strtoul(rest, NULL, 10)));
    }
}

/* Fiduccia's method: a power of x modulo the characteristic polynomial. n is not small. */
static void print_exact_term(const series *given, ulong n) {
    const slong order = fmpz_poly_degree(given->q);
    const slong skipped = FLINT_MAX(given->p->length - order, 0);
    fmpz_poly_t characteristic, power, first_terms;
    fmpz_poly_init(characteristic);
    fmpz_poly_init(power);
    fmpz_poly_init(first_terms);
    fmpz_poly_reverse(characteristic, given->q, order + 1);
    fmpz_poly_div_series(first_terms, given->p, given->q, skipped + order);
    fmpz_poly_one(power);
    for (int bit = 63; bit >= 0; bit--) {
        fmpz_poly_sqr(power, power);
        fmpz_poly_shift_left(power, power, (slong)((n - (ulong)skipped) >> bit & 1));
        fmpz_poly_rem_basecase(power, power, characteristic);
    }
    fmpz_t term;
    fmpz_init(term);
    _fmpz_vec_dot(term, power->coeffs, first_terms->coeffs + skipped,
                  FLINT_MIN(power->length, first_terms->length - skipped));
    fmpz_print(term);
    putchar('\n');
}

static void print_exact_table(const series *given, slong rows) {
    fmpz *terms = _fmpz_vec_init(rows);
    _fmpz_poly_div_series_basecase(terms, given->p->coeffs, given->p->length, given->q->coeffs,
                                   given->q->length, rows);
    for (slong n = 0; n < rows; n++) {
        printf("%ld ", n);
        fmpz_print(terms + n);
        putchar('\n');
    }
}

static void print_modular_table(const series *given, slong rows, ulong modulus) {
    nmod_poly_t p, q;
    nmod_poly_init(p, modulus);
    nmod_poly_init(q, modulus);
    fmpz_poly_get_nmod_poly(p, given->p);
    fmpz_poly_get_nmod_poly(q, given->q);
    nmod_poly_div_series_basecase(p, p, q, rows);
    for (slong n = 0; n < rows; n++)
        printf("%ld %lu\n", n, nmod_poly_get_coeff_ui(p, n));
}

int main(int argc, char **argv) {
    series given;
    fmpz_poly_init(given.p);
    fmpz_poly_init(given.q);
    FILE *file = argc > 2 ? fopen(argv[1], "r") : NULL;
    if (!file || fmpz_poly_fread(file, given.p) <= 0 || fmpz_poly_fread(file, given.q) <= 0) {
        fputs("usage: flint_baseline SERIES far | exact N | table N [M]\n", stderr);
        return 2;
    }
    fclose(file);
    const ulong n = argc > 3 ? strtoul(argv[3], NULL, 10) : 0;
    if (strcmp(argv[2], "far") == 0)
        print_far_terms(&given);
    else if (strcmp(argv[2], "exact") == 0)
        print_exact_term(&given, n);
    else if (argc > 4)
        print_modular_table(&given, (slong)n + 1, strtoul(argv[4], NULL, 10));
    else
        print_exact_table(&given, (slong)n + 1);
    return 0;
}
