/* What the game sounds like: which sound goes with which event, and which music is playing. */
#ifndef SHOW_SOUND_H
#define SHOW_SOUND_H

#include "audio/synth.h"
#include "content/loaded_level.h"
#include "input/settings.h"
#include "sim/sim.h"

#define SAMPLES_PER_TICK (AUDIO_RATE / TICKS_PER_SECOND)

/* sounds.ini has a section for each of these, and for each sound in move/states.h. The footsteps
 * are in the order of footstep_t. */
// clang-format off
#define SOUNDS(X) \
    X(step_stone) X(step_wood) X(step_metal) X(step_grass) X(step_glaze) \
    X(land) X(stagger) X(climb_jump) X(miss) X(breath) X(exhausted) X(rested) X(refused) \
    X(checkpoint) X(collect) X(respawn) X(finish) X(wind) X(scrape) X(reel) \
    X(menu_move) X(menu_confirm) X(menu_back) \
    X(link) X(machine) X(button) X(crack) X(crumble) X(teleport)
// clang-format on

#define SOUND_ID(name) SOUND_##name,
typedef enum {
    SOUNDS(SOUND_ID) SOUND_COUNT,
} sound_id_t;

typedef struct {
    synth_t synth;
    bank_t bank;
    int sounds[SOUND_COUNT], entrances[STATE_COUNT], launches[LAUNCH_COUNT]; /* in the bank */
    song_t song;
    char song_name[SONG_NAME_SIZE];
    uint32_t chance;
    int32_t breath_ticks;
} sound_t;

/* After a fault it still works, without the sounds that could not be read. */
bool sound_load(sound_t *sound, const places_t *places, report_t *report);

void sound_set_volumes(sound_t *sound, const settings_t *settings);
void sound_play(sound_t *sound, sound_id_t id);

/* Plays one of `songs`, unless it is playing already. Any other name is silence. */
void sound_play_music(sound_t *sound, const char *name, const songs_t *songs, report_t *report);

/* The music of the place where the runner is. */
const char *sound_music_of(const sim_t *sim, const level_t *level);

/* After each tick of play. */
void sound_follow(sound_t *sound, const sim_t *sim, const loaded_level_t *loaded);

/* In place of that while play stands still. */
void sound_rest(sound_t *sound);

#endif
