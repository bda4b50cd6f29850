/* A pretend handheld for the game to run on, with a home folder of its own. Tests press its buttons
 * through handhold.h, and look inside the game only to check. */
#ifndef SCREENS_CONSOLE_H
#define SCREENS_CONSOLE_H

#include "content/input_files.h"
#include "game/owners.h"
#include "save/records_file.h"
#include "screens/steps.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define PAD(button) HANDHOLD_BIT(HANDHOLD_##button)
#define MOST_PIXELS (1280 * 720)
#define CONTINUOUS "[level]\ncontinuous = yes\n"
#define STARTER_MAP "tools/editor/Handhold/starter.map"

typedef struct {
    char home[FILE_MAX_PATH];
    handhold_options_t options;
    handhold_t *game;
} console_t;

/* A cmocka test that gets a console as its state. The home has the starter map as `first.map`. */
#define console_test(name) cmocka_unit_test_setup_teardown(name, console_set_up, console_tear_down)
int console_set_up(void **state);
int console_tear_down(void **state);

/* `level` is NULL for the title screen. */
void switch_on(console_t *console, const char *level);
void switch_off(console_t *console);

void hold(console_t *console, uint32_t buttons, int ticks);
void tap(console_t *console, uint32_t buttons);

/* Goes down `rows` and confirms, then waits for any level that loads. */
void choose(console_t *console, int rows);
void wait_for_loading(console_t *console);

/* From the chart, as it opens. */
void open_own_levels(console_t *console);

/* Opens the list of levels from the title, and plays the last. */
void play_own_level(console_t *console);

/* Starts the clock, and stands still for that long. */
void dawdle(console_t *console, int ticks);

/* Plays the starter map to its results with the d-pad and one button, after dawdling. */
void finish_starter(console_t *console, int idle_ticks);

const screen_t *top(const console_t *console);

/* Of the level that is loaded. */
#define STANDARD ((league_t){0})
record_key_t loaded_key(const console_t *console, league_t league);
const record_t *record_in(const console_t *console, league_t league);
const progress_t *progress_in(const console_t *console, league_t league);
const char *ghost_file(const console_t *console);

/* Offers a time for it, and waits for the records to be written. */
void save_time(const console_t *console, int32_t ticks);

/* Files of the home folder. The path lasts until the next call. */
const char *home_path(const console_t *console, const char *name);
void put_bytes(const console_t *console, const char *name, const void *data, size_t size);
void put_file(const console_t *console, const char *name, const char *text);
void copy_file(const console_t *console, const char *name, const char *from);
void copy_folder(const console_t *console, const char *from);
/* A copy of the map `from`, with the first `old` in it replaced. */
void put_changed_map(const console_t *console, const char *name, const char *from, const char *old,
                     const char *new);
void assert_file_holds(const console_t *console, const char *name, const char *text);

/* Fails if any text on the screen is cut. With SCREENS set to a folder, it saves a picture there.
 */
void look_at(const console_t *console, const char *name);

#endif
