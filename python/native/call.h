/* A call into the library: without the GIL, open to Ctrl-C, and with handles of its own.
 *
 * An engine is a set of options, which never changes, and a stock of idle kits. A call takes a kit
 * while it holds the GIL, or makes one if there is none, and puts it back at its end. So nothing is
 * ever locked: threads run side by side, a signal's handler may call again, and a forked child
 * merely lacks the kits that were in use. */
#ifndef NATIVE_CALL_H
#define NATIVE_CALL_H

#include "options.h"

/* Each handle is made when it is first needed, and keeps what it has derived. */
typedef struct kit {
    struct kit *next;
    ms_context *context;
    ms_game *game;
    ms_finder *finders[MS_EXTREME_LARGEST + 1];
    ms_ranker *ranker;
    ms_solver *solver;
} kit;

typedef struct {
    PyObject base;
    PyObject *options; /* a private dictionary, which owns the strings of the settings */
    settings settings;
    kit *idle;
} engine;

typedef struct {
    engine *engine;
    const settings *settings;
    kit *kit;
    ms_context *context;
    const char *subject; /* the text that an error's offset counts in, if any */
    const char *place;   /* what an error is about, if its message would not say */
    PyThreadState *thread;
    double next_look; /* for signals */
    bool was_interrupted;
    FILE *stream;
    char *text; /* what went to the call's sink */
    size_t length;
} call;

void free_kits(kit *first);

/* Takes a kit, and lets go of the GIL. False if it has raised; then there is nothing to end. */
bool begin_call(call *own, PyObject *self);

/* Takes the GIL back. False if it has raised, which it does for any status but MS_OK and MS_NO.
 * What the library gave can be read until end_call. */
bool resume(call *own, ms_status status);

/* The same for a call to which MS_NO is a failure too. */
bool resume_or_raise(call *own, ms_status status);

/* Puts the kit back, and returns the result. */
PyObject *end_call(call *own, PyObject *result);

/* The handles of the call's kit. The solver of a recipe has the rules of its generator. */
ms_status need_game(call *own);
ms_status need_solver(call *own);

/* A sink into own->text, which is complete after resume. */
ms_sink call_sink(call *own);

/* resume and end_call in one, for a result that is the sink's text, as a str or as bytes. */
PyObject *end_with_text(call *own, ms_status status);
PyObject *end_with_bytes(call *own, ms_status status);

/* Raises the context's last failure, and returns false. place and subject may be NULL. */
bool raise_failure(const ms_context *context, const char *place, const char *subject);

#define TRY(expression)                                                                            \
    do {                                                                                           \
        const ms_status tried = (expression);                                                      \
        if (tried != MS_OK)                                                                        \
            return tried;                                                                          \
    } while (0)

#endif
