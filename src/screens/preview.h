/* The seeded course under a menu's cursor: its panel at the top of the screen, and its page. */
#ifndef SCREENS_PREVIEW_H
#define SCREENS_PREVIEW_H

#include "content/blueprint.h"
#include "screens/level_page.h"

#define PREVIEW_BOTTOM 72 /* from preview_draw's top */
#define PREVIEW_WIDTH 228

typedef struct {
    blueprint_t *blueprint; /* NULL until a course has been shown, or if the pieces are missing */
    bool is_shown;
    level_entry_t entry;
} preview_t;

/* NULL if there is not enough memory. */
preview_t *preview_create(void);
void preview_destroy(preview_t *preview);

/* `seed` may be none. A fault goes among the home's. */
void preview_show(preview_t *preview, screens_t *screens, seed_t seed);

/* The colour of the medal that the course has won, another if it is merely finished, or else 0. */
pixel_t preview_mark(preview_t *preview, screens_t *screens, seed_t seed);

/* Opens the page of the course that is shown, if any is. */
void preview_open_page(const preview_t *preview, screens_t *screens);

/* Covers the screen with the sky, and draws the panel. With no course, that holds `note`. Returns
 * the top of the middle 240 rows of the screen. */
int preview_draw(const preview_t *preview, const screens_t *screens, const pen_t *pen,
                 const char *note);

/* A panel as wide as that one, for the rest of the screen. Returns its place. */
rect_t preview_draw_lower_panel(const pen_t *pen, int top, int height);

/* "Daily race" or "Tower", and the date or the code. */
const char *preview_kind_of(const seed_t *seed);
void preview_code_of(const seed_t *seed, char code[SEED_NAME_SIZE]);

#endif
