/* What prompts show for a button or an action, on the device that was used last. */
#ifndef INPUT_GLYPHS_H
#define INPUT_GLYPHS_H

#include "input/bindings.h"

#define GLYPH_LABEL_SIZE 32
#define GLYPHS_MAX 2

typedef struct {
    char label[GLYPH_LABEL_SIZE];
    handhold_button_t place; /* with no label: a face button, or HANDHOLD_UP for the whole d-pad */
} button_glyph_t;

typedef struct {
    int count;
    button_glyph_t items[GLYPHS_MAX];
} glyphs_t;

/* A button of the menus, which is never rebound. HANDHOLD_UP is the d-pad. */
glyphs_t glyphs_of_button(const handhold_input_t *device, handhold_button_t button);

glyphs_t glyphs_of_action(const handhold_input_t *device, const bindings_t *bindings,
                          action_t action);

/* For a hint's `button`, such as "jump", "move" or "look". None if there is no such. */
glyphs_t glyphs_of_hint(const handhold_input_t *device, const bindings_t *bindings,
                        const char *name);

/* Each of those names in turn, and then NULL. */
const char *glyphs_hint_name(int index);

/* The first of them in words, for where there is no room for a picture. */
const char *glyphs_in_words(const glyphs_t *glyphs);

#endif
