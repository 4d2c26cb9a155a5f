#include "picture/painter.h"

#include <dlfcn.h>
#include <limits.h>
#include <strings.h>
#include <unistd.h>

#ifdef PAINTER_MODULE

/* The module stands beside the program in a build folder, and at a fixed place relative to it once
 * installed, so the installation can be moved. */
ms_status load_painter(ms_context *context, const painter **loaded) {
    char path[PATH_MAX + sizeof PAINTER_FOLDER + sizeof PAINTER_MODULE] = "";
    const ssize_t length = readlink("/proc/self/exe", path, PATH_MAX - 1);
    char *name = length > 0 ? strrchr(path, '/') + 1 : path;
    stpcpy(name, PAINTER_MODULE);
    if (access(path, F_OK) != 0)
        stpcpy(name, PAINTER_FOLDER "/" PAINTER_MODULE);
    void *module = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
    *loaded = module ? dlsym(module, "matchstick_painter") : NULL;
    if (!*loaded)
        return MS_FAIL(context, MS_IO_FAILED,
                       "picture files need the cairo and pango module, which did not load: %s",
                       dlerror());
    return MS_OK;
}

#else

ms_status load_painter(ms_context *context, const painter **loaded) {
    *loaded = NULL;
    return MS_FAIL(context, MS_INVALID,
                   "this build has no cairo, so it cannot draw files; install cairo, pango and "
                   "libpng (Debian: libcairo2-dev libpango1.0-dev libpng-dev) and build again");
}

#endif

ms_status picture_type_of(ms_context *context, const char *path, picture_type *type) {
    static const char *const endings[] = {".svg", ".png", ".pdf"};
    const char *ending = strrchr(path, '.');
    for (*type = 0; ending && *type < MS_LENGTH(endings); ++*type)
        if (strcasecmp(ending, endings[*type]) == 0)
            return MS_OK;
    return MS_FAIL(context, MS_INVALID, "the name must end in .svg, .png or .pdf");
}
