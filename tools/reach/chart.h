/* The reach chart, as a picture and as a table. `reaches` has one for each of the feats. */
#ifndef REACH_CHART_H
#define REACH_CHART_H

#include "reach/feat.h"

/* SVG: each feat from the side, with the path that was played. */
void chart_draw(const reach_t *reaches, const tuning_t *tuning, buffer_t *svg);

/* Markdown. */
void chart_list(const reach_t *reaches, buffer_t *table);

#endif
