/* Names as people see them, on utf8proc. Letter case never tells two names apart, and nor does the
 * way in which an accent is stored, which differs from one file system to the next. */
#ifndef BASE_NAME_H
#define BASE_NAME_H

#include "base/common.h"

#define NAME_FOLDED_SIZE 1024

/* The one spelling that all forms of a name share. */
void name_fold(char folded[NAME_FOLDED_SIZE], const char *name);

bool name_is_same(const char *a, const char *b);

/* The order of a list: as strcmp, but "2" is before "10", and an accent changes no letter's place.
 */
int name_compare(const char *a, const char *b);

bool name_is_utf8(const char *name);

#endif
