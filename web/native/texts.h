/* The page's own sentences, from the files in locales/page, which the build embeds. */
#ifndef WEB_TEXTS_H
#define WEB_TEXTS_H

typedef struct {
    const char *language; /* NULL ends the list */
    const char *text;
} page_catalogue;
extern const page_catalogue page_catalogues[];

#endif
