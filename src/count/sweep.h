/* What the two row-by-row methods share. Both find residues: by the modulus that was asked for or,
 * where that is 0, by the spare one, which checks the exact counts that are summed beside them. */
#ifndef MS_COUNT_SWEEP_H
#define MS_COUNT_SWEEP_H

#include "series/exact.h"
#include "series/residue.h"

/* For a sum of residues whose weights total less than 2^64. */
static inline uint64_t ms_sum_residue(ms_u128 sum, uint64_t modulus) {
    return ms_remainder((uint64_t)(sum >> 64), (uint64_t)sum, modulus ? modulus : MS_SPARE_MODULUS);
}

/* Sets a modular count to its residue, or checks an exact one against it. */
static inline ms_status ms_finish_count(ms_context *context, mpz_t count, uint64_t residue,
                                        uint64_t modulus) {
    if (!modulus)
        return ms_check_term(context, count, residue);
    mpz_set(count, MS_WORD(residue));
    return MS_OK;
}

#endif
