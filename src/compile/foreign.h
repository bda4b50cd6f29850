/* Puts their twins in the place of other games' entities. */
#ifndef COMPILE_FOREIGN_H
#define COMPILE_FOREIGN_H

#include "compile/map.h"

/* By the table in the job's options. */
void foreign_translate(job_t *job, map_t *map);

#endif
