/* A file of locales/ that the build has embedded: lines of the form "key = sentence". */
#ifndef MS_BASE_CATALOGUE_H
#define MS_BASE_CATALOGUE_H

typedef struct {
    const char *language; /* NULL ends a table */
    const char *text;
} ms_catalogue;

#endif
