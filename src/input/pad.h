/* What a port reports of the buttons and sticks. Ports get it through game/handhold.h. */
#ifndef INPUT_PAD_H
#define INPUT_PAD_H

#include <stdbool.h>
#include <stdint.h>

/* Buttons go by their place on the pad, not by their labels. The game needs those up to Select. */
typedef enum {
    HANDHOLD_UP,
    HANDHOLD_DOWN,
    HANDHOLD_LEFT,
    HANDHOLD_RIGHT,
    HANDHOLD_SOUTH,
    HANDHOLD_EAST,
    HANDHOLD_WEST,
    HANDHOLD_NORTH,
    HANDHOLD_L1,
    HANDHOLD_R1,
    HANDHOLD_START,
    HANDHOLD_SELECT,
    HANDHOLD_L2,
    HANDHOLD_R2,
    HANDHOLD_BUTTON_COUNT,
} handhold_button_t;

#define HANDHOLD_BIT(button) (1U << (button))

/* X is to the right and Y is down, as devices report them. */
typedef struct {
    uint32_t buttons;                      /* a HANDHOLD_BIT for each that is held */
    int16_t left_stick[2], right_stick[2]; /* raw: the game applies the dead zone */
    int16_t mouse[2];                      /* counts since the last tick */

    /* What prompts call each button, such as "Space": HANDHOLD_BUTTON_COUNT strings that outlive
     * the game. NULL, for the list or in it, shows the button's place on a pad. */
    const char *const *labels;
    bool is_keyboard; /* the device last used; options for a pad's layout leave it alone */
} handhold_input_t;

#endif
