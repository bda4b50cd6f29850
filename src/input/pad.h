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

/* A key has USB's number for it, as SDL's scancodes do. The mouse's buttons follow: left, right,
 * middle and two more. A button that has no place above is a spare, and the port numbers those. */
#define HANDHOLD_KEY_MOUSE 0x100
#define HANDHOLD_KEY_SPARE 0x200
#define HANDHOLD_KEY_LIMIT 0x500
#define HANDHOLD_MAX_KEYS 12

/* Start it as all zeros. X is to the right and Y is down, as devices report them. */
typedef struct {
    uint32_t buttons;                      /* a HANDHOLD_BIT for each that is held */
    int16_t left_stick[2], right_stick[2]; /* raw: the game applies the dead zone */
    int16_t mouse[2];                      /* counts since the last tick */

    /* What prompts call each button, such as "Space": HANDHOLD_BUTTON_COUNT strings that outlive
     * the game. NULL, for the list or in it, shows the button's place on a pad. */
    const char *const *labels;
    bool is_keyboard; /* the device last used; options for a pad's layout leave it alone */

    uint16_t keys[HANDHOLD_MAX_KEYS]; /* those that are held, and then zeros */
    bool gives_keys; /* the keyboard comes in `keys`, not `buttons`, and the game names them */
    bool layout_is_unsure; /* so the first start asks for the bottom button */
    bool has_no_device;    /* nothing could be pressed */
} handhold_input_t;

#endif
