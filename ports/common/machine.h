/* What the system says of itself. */
#ifndef COMMON_MACHINE_H
#define COMMON_MACHINE_H

#include "base/bytes.h"

/* How many threads draw, unless the player or a profile says. */
int machine_drawing_threads(void);

/* Appends a line with the device's name, its kind of CPU and its cores. */
void machine_describe(buffer_t *text);

/* Appends a line with those features of the CPU that bear on a port. */
void machine_describe_cpu(buffer_t *text);

#endif
