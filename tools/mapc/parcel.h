/* One zip of a level and all that it brings. */
#ifndef MAPC_PARCEL_H
#define MAPC_PARCEL_H

#include "compile/options.h"
#include "content/places.h"

/* `level` is a .map or a .lvl. With no gold run beside it, the player's best in `places` goes in.
 * It prints the name of each file that it packs. */
bool parcel_pack(const char *level, const char *zip, const places_t *places,
                 const compile_options_t *options, report_t *report);

#endif
