/* matchstick._native: the Engine type, whose methods are the library's calls. */
#include "methods.h"

static PyObject *new_engine(PyTypeObject *type, PyObject *arguments, PyObject *keywords) {
    (void)keywords;
    unsigned topics = 0;
    PyObject *options = NULL;
    if (!PyArg_ParseTuple(arguments, "IO!", &topics, &PyDict_Type, &options))
        return NULL;
    engine *made = (engine *)PyType_GenericAlloc(type, 0);
    if (!made)
        return NULL;
    made->options = PyDict_Copy(options);
    if (made->options && read_options(topics, made->options, &made->settings))
        return &made->base;
    Py_DECREF(made);
    return NULL;
}

static void free_engine(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    free_kits(((engine *)self)->idle);
    clear_settings(&((engine *)self)->settings);
    Py_XDECREF(((engine *)self)->options);
    PyObject_Free(self);
    Py_DECREF(type);
}

static PyObject *copy_options(PyObject *self, PyObject *unused) {
    (void)unused;
    return PyDict_Copy(((engine *)self)->options);
}

static PyObject *get_topics(PyObject *self, PyObject *unused) {
    (void)unused;
    return PyLong_FromLong(((engine *)self)->settings.topics);
}

static PyObject *reduce(PyObject *self, PyObject *unused) {
    return Py_BuildValue("O(NN)", Py_TYPE(self), get_topics(self, unused),
                         copy_options(self, unused));
}

static ms_status check_settings(call *own) {
    TRY(ms_check_picture_options(own->context, &own->settings->picture));
    if (own->settings->topics & TOPIC_GAME)
        TRY(need_game(own));
    /* A sheet's rules may mix actions, and are checked when it is made. */
    return (own->settings->topics & (TOPIC_RULES | TOPIC_SHEET)) == TOPIC_RULES ? need_solver(own)
                                                                                : MS_OK;
}

static PyObject *validate(PyObject *self, PyObject *unused) {
    (void)unused;
    call own;
    if (!begin_call(&own, self))
        return NULL;
    return end_call(&own, resume(&own, check_settings(&own)) ? Py_NewRef(self) : NULL);
}

static const PyMethodDef OWN_METHODS[] = {{"options", copy_options, METH_NOARGS},
                                          {"topics", get_topics, METH_NOARGS},
                                          {"validate", validate, METH_NOARGS},
                                          {"__reduce__", reduce, METH_NOARGS},
                                          {0}};

static PyObject *make_engine_type(void) {
    const PyMethodDef *const tables[] = {
        OWN_METHODS,     COUNTING_METHODS, EQUATION_METHODS, PUZZLE_METHODS,
        PICTURE_METHODS, PAINTING_METHODS, SHEET_METHODS,    NULL};
    static PyMethodDef methods[64];
    size_t count = 0;
    for (size_t i = 0; tables[i]; i++)
        for (const PyMethodDef *method = tables[i]; method->ml_name; method++) {
            if (count + 1 == sizeof methods / sizeof *methods)
                return PyErr_Format(PyExc_SystemError, "an engine has too many methods");
            methods[count++] = *method;
        }
    /* Python keeps functions in pointers to data, as POSIX allows and ISO C does not. */
    PyType_Slot slots[] = {{Py_tp_new, __extension__(void *) new_engine},
                           {Py_tp_dealloc, __extension__(void *) free_engine},
                           {Py_tp_methods, methods},
                           {0}};
    return PyType_FromSpec(&(PyType_Spec){"matchstick._native.Engine", sizeof(engine), 0,
                                          Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE, slots});
}

static PyObject *check_room(PyObject *module, PyObject *items) {
    (void)module;
    uint64_t count = 0;
    if (!to_u64(items, "the number of items", 0, UINT64_MAX, &count) ||
        !afford_result((double)count * 2 * BYTES_PER_ITEM))
        return NULL;
    return Py_NewRef(Py_None);
}

static bool add_constants(PyObject *module) {
    static const struct {
        const char *name;
        long value;
    } constants[] = {{"GLYPHS", TOPIC_GLYPHS}, {"GAME", TOPIC_GAME},       {"RULES", TOPIC_RULES},
                     {"RECIPE", TOPIC_RECIPE}, {"PICTURE", TOPIC_PICTURE}, {"SHEET", TOPIC_SHEET},
                     {"TWISTS", TOPIC_TWISTS}, {"TURNING", TOPIC_TURNING}, {"PARTS", TOPIC_PARTS}};
    for (size_t i = 0; i < sizeof constants / sizeof *constants; i++)
        if (PyModule_AddIntConstant(module, constants[i].name, constants[i].value) < 0)
            return false;
    return PyModule_AddStringConstant(module, "VERSION", ms_version()) == 0;
}

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl*): Python chooses the name. */
PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void) {
    static PyMethodDef functions[] = {{"keywords", list_keywords, METH_O},
                                      {"sheet_texts", sheet_texts, METH_O},
                                      {"require_room", check_room, METH_O},
                                      {"pause_painting", pause_painting, METH_NOARGS},
                                      {"resume_painting", resume_painting, METH_O},
                                      {0}};
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "matchstick._native", NULL, -1,
                                     functions};
    PyObject *module = PyModule_Create(&definition);
    PyObject *type = module ? make_engine_type() : NULL;
    if (!type || PyModule_AddObjectRef(module, "Engine", type) < 0 || !add_constants(module))
        Py_CLEAR(module);
    Py_XDECREF(type);
    return module;
}
