/* What is drawn over play: the clock, energy, the reticle, hints, splits and the height gauge. */
#ifndef SHOW_HUD_H
#define SHOW_HUD_H

#include "input/settings.h"
#include "sim/sim.h"
#include "ui/pen.h"

#define UNITS_PER_METRE 32

typedef enum {
    HINT_IS_PLAIN,
    HINT_IS_SHOWN, /* by a ghost */
    HINT_IS_DONE,
} hint_mark_t;

/* All zeros is a HUD with nothing on show. Each count is of the ticks that a thing has left. */
typedef struct {
    int32_t hint, hint_ticks;
    hint_mark_t hint_mark;
    int32_t zone_ticks, split_ticks, collected_ticks, energy_ticks, refused_ticks, too_early_ticks;
    int32_t energy_seen_ticks; /* for which the ring has been on show, up to a limit */
} hud_t;

typedef struct {
    const level_t *level;
    const sim_t *sim;
    const settings_t *settings;
    const handhold_input_t *device; /* that was used last, for the prompts */
    const split_t *best_splits;     /* to compare with */
    int32_t best_split_count;
    bool gauge;
    fix16_t best_height; /* above the start */
} hud_view_t;

void hud_tick(hud_t *hud, const sim_t *sim);

/* After a tick: keeps a hint on show although the runner has left it. */
void hud_hold_hint(hud_t *hud, int32_t hint, hint_mark_t mark);

void hud_draw(const hud_t *hud, const hud_view_t *view, const pen_t *pen);

#endif
