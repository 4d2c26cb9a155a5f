/* The page's own sentences, which the build embeds from locales/page. */
#ifndef WEB_TEXTS_H
#define WEB_TEXTS_H

#include "base/catalogue.h"

extern const ms_catalogue page_catalogues[];

#endif
