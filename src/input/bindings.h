/* Which button or key does what. It takes two steps. The layout puts right a pad that sends the
 * wrong buttons for its places, and holds in menus too. The bindings then give places and keys
 * their work in play. */
#ifndef INPUT_BINDINGS_H
#define INPUT_BINDINGS_H

#include "input/sources.h"

/* Each has the number of its usual button, and save states hold them as bits. */
typedef enum {
    ACTION_FORWARD = HANDHOLD_UP,
    ACTION_BACK = HANDHOLD_DOWN,
    ACTION_LEFT = HANDHOLD_LEFT,
    ACTION_RIGHT = HANDHOLD_RIGHT,
    ACTION_JUMP = HANDHOLD_SOUTH,
    ACTION_DUCK = HANDHOLD_EAST,
    ACTION_GRAB = HANDHOLD_WEST,
    ACTION_AIM = HANDHOLD_NORTH,
    ACTION_LOOK_LEFT = HANDHOLD_L1,
    ACTION_LOOK_RIGHT = HANDHOLD_R1,
    ACTION_PAUSE = HANDHOLD_START,
    ACTION_RESTART = HANDHOLD_SELECT,
    ACTION_SPARE_AIM = HANDHOLD_L2, /* never bound: it is L2, while L2 has no other work */
    ACTION_SPRINT = HANDHOLD_R2,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_COUNT,
} action_t;

#define ACTION_BIT(action) (1U << (action))

typedef struct {
    source_t layout[HANDHOLD_BUTTON_COUNT]; /* what the port sends for each place */
    flag_t layout_is_known;                 /* the player has pressed the bottom button for us */

    source_t buttons[ACTION_COUNT];

    /* A key; or a place, for its usual keys; or SOURCE_USUAL, for those of the action's button. A
     * key that is named here loses its usual work. */
    source_t keys[ACTION_COUNT];
} bindings_t;

/* The places that are held, as HANDHOLD_BITs. */
uint32_t bindings_places(const bindings_t *bindings, const handhold_input_t *input);

/* What the port has sent, as the player knows it: a place, if the layout gives it one. */
source_t bindings_locate(const bindings_t *bindings, source_t sent);

/* A place that had `sent` gets what this one had. */
void bindings_set_place(bindings_t *bindings, handhold_button_t place, source_t sent);

/* The actions that are held, as ACTION_BITs. */
uint32_t bindings_actions(const bindings_t *bindings, uint32_t places,
                          const uint16_t keys[HANDHOLD_MAX_KEYS]);

/* The action's button, and the best known of its keys. Either may be SOURCE_NONE. */
source_t bindings_button(const bindings_t *bindings, action_t action);
source_t bindings_key(const bindings_t *bindings, action_t action);

/* A key leaves the pad's bindings alone, and a button the keyboard's. An action that is left with
 * nothing gets what this one had. False for what pauses: with no pause there is no way back here.
 */
bool bindings_bind(bindings_t *bindings, action_t action, source_t source);

/* After a change of layout: if the player had chosen buttons of their own, every action stays under
 * the same finger. */
void bindings_keep_choices(bindings_t *bindings, const bindings_t *before);

#endif
