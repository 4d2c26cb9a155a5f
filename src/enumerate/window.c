/* Shard I of K runs from (I - 1) / K of the window to I / K of it, each rounded down. */
#include "enumerate/window.h"

static ms_status check_options(ms_context *context, const ms_list_options *options) {
    if ((options->skip && mpz_sgn(options->skip) < 0) ||
        (options->limit && mpz_sgn(options->limit) < 0))
        return MS_ERROR(context, MS_REASON_NEGATIVE, "number.negative");
    if (options->shard > options->shards || (options->shards && options->shard == 0))
        return MS_ERROR(context, MS_INVALID, "shard.form");
    return MS_OK;
}

static void pick_shard(const ms_list_options *options, mpz_t first, mpz_t size) {
    mpz_t before;
    mpz_init(before);
    mpz_mul(before, size, MS_WORD(options->shard - 1));
    mpz_fdiv_q(before, before, MS_WORD(options->shards));
    mpz_mul(size, size, MS_WORD(options->shard));
    mpz_fdiv_q(size, size, MS_WORD(options->shards));
    mpz_sub(size, size, before);
    mpz_add(first, first, before);
    mpz_clear(before);
}

ms_status ms_find_window(ms_context *context, ms_game *game, unsigned n,
                         const ms_list_options *options, mpz_t first, mpz_t size) {
    static const ms_list_options everything = {0};
    options = options ? options : &everything;
    MS_TRY(check_options(context, options));
    MS_TRY(ms_count_listed(context, game, n, size));
    mpz_set_ui(first, 0);
    if (options->skip)
        mpz_set(first, mpz_cmp(options->skip, size) < 0 ? options->skip : size);
    mpz_sub(size, size, first);
    if (options->limit && mpz_cmp(options->limit, size) < 0)
        mpz_set(size, options->limit);
    if (options->shards > 0)
        pick_shard(options, first, size);
    return MS_OK;
}
