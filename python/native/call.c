/* Kits, the GIL, signals, and failures as exceptions. */
#include "call.h"

#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

void free_kits(kit *first) {
    while (first) {
        kit *next = first->next;
        ms_solver_free(first->solver);
        ms_finder_free(first->finders[MS_EXTREME_SMALLEST]);
        ms_finder_free(first->finders[MS_EXTREME_LARGEST]);
        ms_ranker_free(first->ranker);
        ms_game_free(first->game);
        ms_context_free(first->context);
        free(first);
        first = next;
    }
}

static kit *take_kit(engine *owner) {
    kit *taken = owner->idle;
    if (taken) {
        owner->idle = taken->next;
        return taken;
    }
    taken = calloc(1, sizeof *taken);
    if (taken)
        taken->context = ms_context_new();
    if (!taken || !taken->context) {
        free(taken);
        return NULL;
    }
    ms_context_set_spelling(taken->context, MS_SPELLING_KEYWORDS);
    ms_context_set_threads(taken->context, owner->settings.threads);
    return taken;
}

/* Runs Python's signal handlers twenty times a second, and cancels the work if one raises. Only the
 * main thread has any. Another must not ask for the GIL here: if Python is shutting down, that
 * would end the thread while the library's own threads still use its stack. */
static bool look_for_signals(void *user, double done) {
    (void)done;
    call *own = user;
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC_COARSE, &clock);
    const double now = (double)clock.tv_sec + (double)clock.tv_nsec / 1e9, before = own->next_look;
    if (own->was_interrupted || now < before)
        return !own->was_interrupted;
    own->next_look = now + 0.05;
    if (before == 0 || syscall(SYS_gettid) != getpid())
        return true;
    PyEval_RestoreThread(own->thread);
    own->was_interrupted = PyErr_CheckSignals() < 0;
    own->thread = PyEval_SaveThread();
    return !own->was_interrupted;
}

bool begin_call(call *own, PyObject *self) {
    engine *owner = (engine *)self;
    *own = (call){owner, &owner->settings, take_kit(owner)};
    if (!own->kit) {
        PyErr_NoMemory();
        return false;
    }
    own->context = own->kit->context;
    ms_context_set_progress(own->context, look_for_signals, own);
    own->thread = PyEval_SaveThread();
    return true;
}

/* Python counts in characters, and the library in bytes of UTF-8. */
static PyObject *offset_in(const char *subject, size_t bytes) {
    if (!subject || bytes > strlen(subject))
        return Py_NewRef(Py_None);
    size_t characters = 0;
    for (size_t i = 0; i < bytes; i++)
        characters += ((unsigned char)subject[i] & 0xC0) != 0x80;
    return PyLong_FromSize_t(characters);
}

bool raise_failure(const ms_context *context, const char *place, const char *subject) {
    const ms_reason reason = ms_context_reason(context);
    PyObject *type = python_class(reason / 100 == MS_TOO_LARGE ? LIMIT_ERROR : INPUT_ERROR);
    if (!type)
        return false;
    PyObject *message = PyUnicode_FromFormat("%s%s%s", place ? place : "", place ? ": " : "",
                                             ms_context_message(context));
    PyObject *error = PyObject_CallFunction(type, "NiN", message, (int)reason,
                                            offset_in(subject, ms_context_offset(context)));
    if (error)
        PyErr_SetObject(type, error);
    Py_XDECREF(error);
    return false;
}

bool resume(call *own, ms_status status) {
    if (own->stream && fclose(own->stream) != 0)
        status = MS_NO_MEMORY;
    PyEval_RestoreThread(own->thread);
    if (own->was_interrupted)
        return false;
    if (status == MS_NO_MEMORY || status == MS_IO_FAILED) { /* every sink here is in memory */
        PyErr_NoMemory();
        return false;
    }
    if (status == MS_INTERNAL) {
        PyErr_SetString(PyExc_RuntimeError, ms_context_message(own->context));
        return false;
    }
    return status <= MS_NO || raise_failure(own->context, own->place, own->subject);
}

bool resume_or_raise(call *own, ms_status status) {
    return resume(own, status) &&
           (status == MS_OK || raise_failure(own->context, own->place, own->subject));
}

PyObject *end_call(call *own, PyObject *result) {
    free(own->text);
    own->kit->next = own->engine->idle;
    own->engine->idle = own->kit;
    return result;
}

ms_status need_game(call *own) {
    return own->kit->game ? MS_OK
                          : ms_game_new(own->context, &own->settings->game, &own->kit->game);
}

ms_status need_solver(call *own) {
    if (own->kit->solver)
        return MS_OK;
    ms_puzzle_rules rules = own->settings->rules;
    ms_generator *generator = NULL;
    if (own->settings->topics & TOPIC_RECIPE) {
        TRY(ms_generator_new(own->context, &rules, &own->settings->recipe, &generator));
        ms_generator_rules(generator, &rules);
    }
    const ms_status status = ms_solver_new(own->context, &rules, &own->kit->solver);
    ms_generator_free(generator);
    return status;
}

static bool collect(void *user, const char *bytes, size_t length) {
    call *own = user;
    if (!own->stream)
        own->stream = open_memstream(&own->text, &own->length);
    return own->stream && fwrite(bytes, 1, length, own->stream) == length;
}

ms_sink call_sink(call *own) {
    return (ms_sink){collect, own};
}

static PyObject *end_with(call *own, ms_status status,
                          PyObject *make(const char *bytes, Py_ssize_t length)) {
    if (!resume(own, status))
        return end_call(own, NULL);
    return end_call(own, make(own->text ? own->text : "", (Py_ssize_t)own->length));
}

PyObject *end_with_text(call *own, ms_status status) {
    return end_with(own, status, PyUnicode_FromStringAndSize);
}

PyObject *end_with_bytes(call *own, ms_status status) {
    return end_with(own, status, PyBytes_FromStringAndSize);
}
