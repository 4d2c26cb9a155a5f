/* A call into the library: without the GIL, open to Ctrl-C, and with handles of its own.
 *
 * An engine is a set of options, which never changes, and a pool of idle workspaces. A call takes a
 * workspace while it holds the GIL, or makes one if there is none, and puts it back at its end. So
 * nothing is ever locked: threads run side by side, a signal's handler may call again, and a forked
 * child merely lacks the workspaces that were in use. */
#ifndef NATIVE_CALL_H
#define NATIVE_CALL_H

#include "base/buffer.h"
#include "tables/request.h"
#include "values.h"

/* Each handle is made when it is first needed, and keeps what it has derived. */
typedef struct workspace {
    struct workspace *next;
    ms_context *context;
    ms_game *game;
    ms_finder *finders[MS_EXTREME_LARGEST + 1];
    ms_ranker *ranker;
    ms_solver *solver;
} workspace;

typedef struct {
    PyObject base;
    PyObject *arguments; /* that it was made of, which own the bytes of the texts below */
    ms_settings settings;
    ms_text *files;      /* names and contents in turn */
    ms_text *avoided;    /* equations, or NULL */
    ms_history *history; /* of all that the recipe avoids */
    workspace *idle;
} engine;

typedef struct {
    engine *engine;
    const ms_settings *settings;
    workspace *workspace;
    ms_context *context; /* these three are the workspace's */
    ms_game *game;
    ms_solver *solver;
    const char *subject; /* the text that an error's offset counts in, if any */
    PyThreadState *thread;
    double next_signal_check;
    bool was_interrupted;
    ms_buffer text; /* what went to the call's sink */
} call;

void free_workspaces(workspace *first);

/* Takes a workspace, lets go of the GIL, and makes the game or the solver that the engine's topics
 * call for. False if it has raised; then there is nothing to end. */
bool begin_call(call *own, PyObject *self);

/* The same in two steps, for an engine that is still to read its options between them. */
bool begin_bare_call(call *own, PyObject *self);
ms_status make_handles(call *own);

/* Takes the GIL back. False if it has raised, which it does for any status but MS_OK and MS_NO.
 * What the library gave can be read until end_call. */
bool resume(call *own, ms_status status);

/* The same for a call to which MS_NO is a failure too. */
bool resume_or_raise(call *own, ms_status status);

/* Puts the workspace back, and returns the result. */
PyObject *end_call(call *own, PyObject *result);

/* The engine's settings, with its copies of the files that they name. */
file_request files_of(const engine *owner);

/* A sink into own->text. */
ms_sink call_sink(call *own);

/* resume and end_call in one, for a result that is the sink's text, as a str or as bytes. */
PyObject *end_with_text(call *own, ms_status status);
PyObject *end_with_bytes(call *own, ms_status status);

#endif
