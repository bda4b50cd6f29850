/* The work that a picture took. It is counted and not timed, so it is the same on every CPU. */
#ifndef RENDER_COST_H
#define RENDER_COST_H

typedef struct {
    int faces;   /* that were turned to the eye and brought into view */
    int patches; /* polygons that showed */
    int spans;
    int texels; /* lit and cached */
    int claims; /* patches of movers, which had to be contested */
    int depths; /* pixels round the runner and the props, that needed one */
} render_cost_t;

#endif
