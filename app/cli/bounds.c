/* Reading t=30,n=5..1000,m=3..2e9. */
#include "cli/bounds.h"

/* A lone number is the upper limit. */
static ms_status read_limits(ms_context *context, ms_text text, ms_bounds widest,
                             ms_bounds *limits) {
    ms_text least, most;
    if (!ms_text_split(text, '.', 2, &least, &most)) {
        MS_TRY(ms_read_u64(context, text, MS_NO_COMMAS, widest, &limits->most));
        limits->least = MS_MIN(limits->least, limits->most);
        return MS_OK;
    }
    MS_TRY(ms_read_u64(context, least, MS_NO_COMMAS, widest, &limits->least));
    MS_TRY(ms_read_u64(context, most, MS_NO_COMMAS, widest, &limits->most));
    if (limits->least > limits->most)
        return MS_FAIL(context, MS_REASON_BACKWARDS,
                       "the range of %s runs backwards; put the smaller limit first", widest.name);
    return MS_OK;
}

/* `seen` has a bit for each of t, n and m that has been read. */
static ms_status read_part(ms_context *context, ms_text part, contest_bounds *bounds,
                           unsigned *seen) {
    const ms_bounds widest[] = {CONTEST_OPEN_BOUNDS.t, CONTEST_OPEN_BOUNDS.n,
                                CONTEST_OPEN_BOUNDS.m};
    ms_bounds *const limits[] = {&bounds->t, &bounds->n, &bounds->m};
    ms_text name, value;
    const bool has_name = ms_text_split(part, '=', 1, &name, &value);
    for (unsigned i = 0; has_name && i < MS_LENGTH(limits); i++) {
        if (!ms_text_spells(name, ms_text_of(widest[i].name)))
            continue;
        if (*seen >> i & 1)
            return MS_FAIL(context, MS_REASON_CONFLICT, "%s is given twice; keep one",
                           widest[i].name);
        if (limits[i] == &bounds->m && bounds->modulus)
            return MS_FAIL(context, MS_REASON_CONFLICT, "with --mod, cases have no m; drop one");
        *seen |= 1U << i;
        return read_limits(context, value, widest[i], limits[i]);
    }
    return MS_FAIL(context, MS_REASON_UNKNOWN_NAME,
                   "'%s' is not a limit of t, n or m; write them as in t=30,n=5..500,m=3..2e9",
                   MS_SHOW(part));
}

ms_status read_bounds(ms_context *context, const invocation *call, bool is_strict,
                      contest_bounds *bounds) {
    if (!is_strict && call->values[OPTION_BOUNDS])
        return MS_FAIL(context, MS_INVALID, "--bounds sets the limits of --strict; add --strict");
    *bounds = is_strict ? CONTEST_STRICT_BOUNDS : CONTEST_OPEN_BOUNDS;
    bounds->modulus = call->settings.modulus;
    if (bounds->modulus)
        bounds->m.least = bounds->m.most = bounds->modulus;
    unsigned seen = 0;
    for (size_t i = 0; i < call->bounds.count; i++) {
        const char *value = call->bounds.items[i];
        ms_text rest = ms_text_of(value);
        for (bool more = true; more;) {
            ms_text part = rest;
            more = ms_text_split(rest, ',', 1, &part, &rest);
            MS_TRY(
                ms_blame_option(context, read_part(context, part, bounds, &seen), "bounds", value));
        }
    }
    return MS_OK;
}
