/* Large integers cross in hexadecimal. That takes linear time, and Python's limit on the digits of
 * an int holds only for bases that are no power of two. */
#include "values.h"

#include <unistd.h>

PyObject *python_class(class_id id) {
    static const char *const names[] = {"InputError", "LimitError", "WrongTypeError", "Answer"};
    static PyObject *classes[CLASS_COUNT];
    if (!classes[id]) {
        PyObject *package = PyImport_ImportModule("matchstick");
        classes[id] = package ? PyObject_GetAttrString(package, names[id]) : NULL;
        Py_XDECREF(package);
    }
    return classes[id];
}

bool refuse(class_id error, const char *format, ...) {
    PyObject *type = python_class(error);
    va_list arguments;
    va_start(arguments, format);
    if (type)
        PyErr_FormatV(type, format, arguments);
    va_end(arguments);
    return false;
}

static bool refuse_type(PyObject *object, const char *name, const char *wanted) {
    PyObject *given = PyObject_GetAttrString((PyObject *)Py_TYPE(object), "__name__");
    if (given)
        refuse(WRONG_TYPE_ERROR, "%s must be %s, not %S", name, wanted, given);
    Py_XDECREF(given);
    return false;
}

/* A new reference to an int that is not negative. */
static PyObject *to_natural(PyObject *object, const char *name) {
    PyObject *number = PyNumber_Index(object);
    if (!number) {
        if (PyErr_ExceptionMatches(PyExc_TypeError)) {
            PyErr_Clear();
            refuse_type(object, name, "an integer");
        }
        return NULL;
    }
    int overflow = 0;
    const long small = PyLong_AsLongAndOverflow(number, &overflow);
    if (overflow > 0 || small >= 0)
        return number;
    Py_DECREF(number);
    refuse(INPUT_ERROR, "%s must not be negative", name);
    return NULL;
}

bool to_mpz(PyObject *object, const char *name, mpz_t value) {
    PyObject *number = to_natural(object, name);
    int overflow = 0;
    const long small = number ? PyLong_AsLongAndOverflow(number, &overflow) : -1;
    if (small >= 0) {
        mpz_set_si(value, small);
        Py_DECREF(number);
        return true;
    }
    PyObject *hex = number ? PyNumber_ToBase(number, 16) : NULL;
    const char *digits = hex ? PyUnicode_AsUTF8AndSize(hex, NULL) : NULL;
    if (digits)
        mpz_set_str(value, digits, 0);
    Py_XDECREF(hex);
    Py_XDECREF(number);
    return digits != NULL;
}

bool to_u64(PyObject *object, const char *name, uint64_t least, uint64_t most, uint64_t *value) {
    PyObject *number = to_natural(object, name);
    if (!number)
        return false;
    *value = PyLong_AsUnsignedLong(number);
    Py_DECREF(number);
    if (*value > most || (*value == UINT64_MAX && PyErr_Occurred())) {
        PyErr_Clear();
        return refuse(LIMIT_ERROR, "%s must be at most %lu", name, most);
    }
    return *value >= least || refuse(INPUT_ERROR, "%s must be at least %lu", name, least);
}

bool to_text(PyObject *object, const char *name, const char **text) {
    if (!PyUnicode_Check(object))
        return refuse_type(object, name, "a str");
    Py_ssize_t length = 0;
    *text = PyUnicode_AsUTF8AndSize(object, &length);
    if (!*text && !PyErr_ExceptionMatches(PyExc_UnicodeError))
        return false;
    if (*text && strlen(*text) == (size_t)length)
        return true;
    PyErr_Clear();
    return refuse(INPUT_ERROR, "%s holds a NUL or half a surrogate pair", name);
}

int to_texts(PyObject *tuple, void *texts) {
    if (tuple == Py_None)
        return true;
    const Py_ssize_t count = PyTuple_Size(tuple);
    ms_text *all = *(ms_text **)texts = PyMem_Calloc((size_t)(count + 1), sizeof *all);
    if (!all)
        PyErr_NoMemory();
    bool is_read = all && count >= 0;
    for (Py_ssize_t i = 0; is_read && i < count; i++) {
        PyObject *item = PyTuple_GetItem(tuple, i);
        if (PyBytes_Check(item))
            all[i] = (ms_text){PyBytes_AsString(item), (size_t)PyBytes_Size(item)};
        else if ((is_read = to_text(item, "a text", &all[i].bytes)))
            all[i].length = strlen(all[i].bytes);
    }
    return is_read;
}

bool to_choice(PyObject *object, const char *name, const char *const *choices, unsigned *index) {
    const char *word = NULL;
    if (!to_text(object, name, &word))
        return false;
    char list[256] = "";
    for (*index = 0; choices[*index]; ++*index) {
        if (strcasecmp(word, choices[*index]) == 0)
            return true;
        const size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", used ? ", " : "", choices[*index]);
    }
    return refuse(INPUT_ERROR, "%s must be one of %s", name, list);
}

const char *const *choices_of(const char *name) {
    size_t index = 0;
    while (strcmp(ms_option_at(index)->name, name) != 0)
        index++;
    return ms_option_at(index)->choices;
}

PyObject *from_mpz(const mpz_t value) {
    if (mpz_fits_slong_p(value))
        return PyLong_FromLong(mpz_get_si(value));
    char *hex = PyMem_Malloc(mpz_sizeinbase(value, 16) + sizeof "-");
    if (!hex)
        return PyErr_NoMemory();
    PyObject *number = PyLong_FromString(mpz_get_str(hex, 16, value), NULL, 16);
    PyMem_Free(hex);
    return number;
}

bool fits_in_memory(double bytes) {
    /* A result is first collected in C, so it is there twice, and the process needs room too. */
    enum { SURELY_FITS = 1 << 26, SHARE = 4 };
    return bytes < SURELY_FITS ||
           bytes * SHARE < (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
}

bool afford_result(double bytes) {
    return fits_in_memory(bytes) ||
           refuse(LIMIT_ERROR, "the result would not fit in memory; ask for it in parts");
}
