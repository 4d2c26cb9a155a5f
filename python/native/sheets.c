/* Worksheets, each made in one call. */
#include "methods.h"
#include "records.h"

/* A tuple's texts, and then NULL, for PyMem_Free. They last as long as the tuple. */
static const char **to_texts(PyObject *tuple, const char *name) {
    const char **texts = PyMem_Calloc((size_t)PyTuple_Size(tuple) + 1, sizeof *texts);
    if (!texts)
        PyErr_NoMemory();
    for (Py_ssize_t i = 0; texts && i < PyTuple_Size(tuple); i++)
        if (!to_text(PyTuple_GetItem(tuple, i), name, &texts[i])) {
            PyMem_Free(texts);
            texts = NULL;
        }
    return texts;
}

typedef struct {
    const char **rows; /* puzzles and their actions in turn; none for new puzzles */
    const char **footer_words;
    ms_worksheet *worksheet;
} printing;

static ms_status fill_sheets(call *own, printing *job) {
    const settings *all = own->settings;
    ms_sheet_options options = all->sheet;
    options.footer_words = job->footer_words;
    TRY(ms_worksheet_new(own->context, &all->rules, &options, &job->worksheet));
    if (!job->rows[0])
        TRY(ms_worksheet_generate(own->context, job->worksheet, &all->recipe));
    for (const char **row = job->rows; row[0] && row[1]; row += 2) {
        own->place = row[0];
        TRY(ms_worksheet_add(own->context, job->worksheet, row[0], row[1]));
    }
    own->place = NULL;
    return ms_write_worksheet(own->context, job->worksheet, MS_FORMAT_TEXT, call_sink(own));
}

/* For each puzzle, its solution and its task's action, least, most and goal. */
static PyObject *list_puzzles(const ms_worksheet *worksheet) {
    static const char *const goals[] = {
        [MS_GOAL_LARGEST] = "largest", [MS_GOAL_SMALLEST] = "smallest"};
    PyObject *list = PyList_New(0);
    ms_sheet_puzzle puzzle;
    for (size_t i = 0; list && ms_worksheet_puzzle(worksheet, i, &puzzle); i++) {
        const ms_puzzle_rules task = puzzle.task;
        PyObject *item =
            Py_BuildValue("NsIIz", from_solution(&puzzle.solution), ms_action_name(task.action),
                          task.least, task.most, goals[task.goal]);
        if (!item || PyList_Append(list, item) < 0)
            Py_CLEAR(list);
        Py_XDECREF(item);
    }
    return list;
}

static PyObject *describe(PyObject *self, ms_worksheet *worksheet, const char *list) {
    PyObject *pdf = paint_worksheet(self, worksheet);
    return pdf ? Py_BuildValue("NNs", pdf, list_puzzles(worksheet), list) : NULL;
}

/* (pdf, puzzles, the text of their list) */
static PyObject *make_worksheet(PyObject *self, PyObject *arguments) {
    PyObject *rows = NULL, *words = NULL, *result = NULL;
    if (!PyArg_ParseTuple(arguments, "O!O!", &PyTuple_Type, &rows, &PyTuple_Type, &words))
        return NULL;
    printing job = {to_texts(rows, "a puzzle or its action")};
    job.footer_words = job.rows ? to_texts(words, "a file's name") : NULL;
    call own;
    if (job.footer_words && begin_call(&own, self)) {
        const bool is_made = resume_or_raise(&own, fill_sheets(&own, &job));
        result = end_call(&own, is_made ? describe(self, job.worksheet, own.text) : NULL);
    }
    ms_worksheet_free(job.worksheet);
    PyMem_Free(job.rows);
    PyMem_Free(job.footer_words);
    return result;
}

static const char *language_name(unsigned index) {
    return ms_sheet_language(index);
}

PyObject *sheet_texts(PyObject *module, PyObject *language) {
    (void)module;
    unsigned index = 0;
    if (!to_choice(language, "language", language_name, &index))
        return NULL;
    return PyUnicode_FromString(ms_sheet_texts(ms_sheet_language(index)));
}

const PyMethodDef SHEET_METHODS[] = {{"worksheet", make_worksheet, METH_VARARGS}, {0}};
