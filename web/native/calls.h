/* What the page can ask. Each call adds to a JSON object, whose form is in
 * web/src/engine/replies.ts, and writes long text to the host's output. */
#ifndef WEB_CALLS_H
#define WEB_CALLS_H

#include <jansson.h>

#include "base/number.h"
#include "host.h"
#include "request.h"

typedef ms_status call_fn(ms_context *context, const request *asked, json_t *reply);

call_fn call_texts;
call_fn call_count, call_contest, call_growth, call_equations, call_walk;
call_fn call_solve, call_options, call_answers, call_play, call_worksheet;

/* The game of the request's counting rules. It is kept for as long as they stay the same. */
ms_status game_of(ms_context *context, const request *asked, ms_game **game);

/* Adds the members of an object that json_pack makes. */
ms_status add_members(ms_context *context, json_t *reply, const char *format, ...);

/* The options for a picture whose lines fit the request's field "width". */
ms_status picture_options(ms_context *context, const request *asked, ms_picture_options *options);

/* A scene's matches, in units of a digit's width. It frees the scene. */
json_t *picture_of(ms_scene *scene);
json_t *match_at(ms_point middle, ms_point to_head, ms_role role);

const char *reason_name(ms_reason reason);

/* Blames the field "puzzle", if the failure is its own. */
ms_status blame_puzzle(ms_context *context, ms_status status);

/* The names of tricks and twists, as an array. */
json_t *option_names(unsigned options);

#endif
