/* Scenes as PNG, pixels and PDF, where the build has the painter. */
#include <time.h>

#include "matchstick/painter.h"
#include "methods.h"
#include "records.h"

/* cairo and the font libraries have locks, which a child would find held for ever if another thread
 * was painting at the fork. So a fork waits for the painters. The GIL guards these. */
static unsigned painters, forks;
static _Thread_local unsigned own_painters; /* a signal's handler may fork in mid-painting */

static void sleep_briefly(void) {
    PyThreadState *thread = PyEval_SaveThread();
    nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
    PyEval_RestoreThread(thread);
}

PyObject *pause_painting(PyObject *module, PyObject *unused) {
    (void)module, (void)unused;
    forks++;
    while (painters > own_painters) /* NOLINT(bugprone-infinite-loop): other threads lower it. */
        sleep_briefly();
    return Py_NewRef(Py_None);
}

PyObject *resume_painting(PyObject *module, PyObject *is_child) {
    (void)module;
    forks = is_child == Py_True ? 0 : forks - 1;
    return Py_NewRef(Py_None);
}

#ifdef HAS_PAINTER
static PyObject *paint_png(call *own, void *scene) {
    return end_with_bytes(own, ms_paint_png(own->context, scene, 0, 1, call_sink(own)));
}

static PyObject *paint_pdf(call *own, void *scene) {
    return end_with_bytes(own, ms_paint_pdf(own->context, scene, call_sink(own)));
}

/* In parts, since a gigabyte takes over a second. */
static PyObject *copy_pixels(ms_pixels pixels) {
    const size_t row = (size_t)4 * pixels.width;
    PyObject *bytes = PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)(row * pixels.height));
    for (size_t y = 0; bytes && y < pixels.height; y++) {
        memcpy(PyByteArray_AsString(bytes) + y * row, pixels.bytes + y * row, row);
        if (y % 256 == 255 && PyErr_CheckSignals() < 0)
            Py_CLEAR(bytes);
    }
    return bytes;
}

static PyObject *paint_pixels(call *own, void *scene) {
    ms_pixels pixels;
    PyObject *bytes = NULL;
    if (resume(own, ms_paint_pixels(own->context, scene, 0, 1, &pixels)))
        bytes = copy_pixels(pixels);
    ms_free(pixels.bytes);
    return end_call(own, bytes);
}
typedef struct {
    ms_worksheet *worksheet;
    ms_scene *part; /* the one being painted */
    size_t pages;   /* so far */
} binder;

static ms_status next_part(ms_context *context, void *user, size_t index, const ms_scene **scene) {
    binder *job = user;
    ms_scene_free(job->part);
    MS_TRY(ms_scene_of_worksheet_part(context, job->worksheet, index, job->pages + 1, &job->part));
    job->pages += job->part->page_count;
    *scene = job->part;
    return MS_OK;
}

static PyObject *paint_sheets(call *own, void *worksheet) {
    binder job = {worksheet};
    const ms_status status = ms_paint_pdf_parts(own->context, ms_worksheet_parts(worksheet),
                                                next_part, &job, call_sink(own));
    ms_scene_free(job.part);
    return end_with_bytes(own, status);
}
#else
static PyObject *lack_painter(call *own, void *scene) {
    (void)scene;
    resume(own, MS_OK);
    PyErr_SetString(PyExc_RuntimeError, "matchstick was built without cairo and pango, so "
                                        "it draws only SVG; install them, and then it again");
    return end_call(own, NULL);
}
#define paint_png lack_painter
#define paint_pdf lack_painter
#define paint_pixels lack_painter
#define paint_sheets lack_painter
#endif

/* The subject is NULL if reading it has raised. */
static PyObject *paint(PyObject *self, void *subject, PyObject *finish(call *own, void *subject)) {
    if (!subject)
        return NULL;
    while (forks > 0 && own_painters == 0) /* NOLINT(bugprone-infinite-loop): likewise. */
        sleep_briefly();
    painters++, own_painters++;
    call own;
    PyObject *result = begin_call(&own, self) ? finish(&own, subject) : NULL;
    painters--, own_painters--;
    return result;
}

static PyObject *write_png(PyObject *self, PyObject *capsule) {
    return paint(self, to_scene(capsule), paint_png);
}

static PyObject *write_pdf(PyObject *self, PyObject *capsule) {
    return paint(self, to_scene(capsule), paint_pdf);
}

static PyObject *write_pixels(PyObject *self, PyObject *capsule) {
    return paint(self, to_scene(capsule), paint_pixels);
}

PyObject *paint_worksheet(PyObject *self, ms_worksheet *worksheet) {
    return paint(self, worksheet, paint_sheets);
}

const PyMethodDef PAINTING_METHODS[] = {
    {"png", write_png, METH_O}, {"pdf", write_pdf, METH_O}, {"pixels", write_pixels, METH_O}, {0}};
