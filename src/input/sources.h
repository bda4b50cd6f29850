/* Everything that a player can press, as one kind of number with one set of names. */
#ifndef INPUT_SOURCES_H
#define INPUT_SOURCES_H

#include "config/config.h"
#include "input/pad.h"

/* One of handhold_input_t's `keys`, or one of these. */
typedef int32_t source_t;

enum {
    SOURCE_NONE = 0,
    SOURCE_FIRST_PLACE = 0x1000, /* the pad's buttons, in the order of handhold_button_t */
    SOURCE_USUAL = 0x2000,       /* in a binding: whatever it would have been */
};

#define SOURCE_PLACE(button) (SOURCE_FIRST_PLACE + (source_t)(button))
#define SOURCE_LETTER(letter) ((letter) - 'A' + 4)

/* As settings.ini writes them: `south`, `F`, `Mouse left`, `Button 317`, `none`, `usual`. */
extern const config_names_t source_names;

static inline bool source_is_place(source_t source)
{
    return source >= SOURCE_FIRST_PLACE && source < SOURCE_PLACE(HANDHOLD_BUTTON_COUNT);
}

static inline bool source_is_spare(source_t source)
{
    return source >= HANDHOLD_KEY_SPARE && source < HANDHOLD_KEY_LIMIT;
}

/* Of the keyboard or the mouse. */
static inline bool source_is_key(source_t source)
{
    return source > SOURCE_NONE && source < HANDHOLD_KEY_SPARE;
}

bool source_is_down(source_t source, uint32_t buttons, const uint16_t keys[HANDHOLD_MAX_KEYS]);

/* Each usual key stands for a button of the pad. SOURCE_NONE for any other key. */
source_t source_usual_place(source_t key);

/* The usual keys of a place, the best known first, and then SOURCE_NONE. */
source_t source_usual_key(source_t place, int index);

/* The buttons that these keys stand for in menus, as HANDHOLD_BITs. A click is none of them. */
uint32_t source_menu_buttons(const uint16_t keys[HANDHOLD_MAX_KEYS]);

#endif
