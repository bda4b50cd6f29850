#include "game/sound.h"

#include "base/text.h"
#include "config/ini_file.h"
#include "math/random.h"

#include <string.h>

_Static_assert(AUDIO_RATE == HANDHOLD_SAMPLES_PER_SECOND, "ports are told the synthesizer's rate");
_Static_assert(SOUND_jump - SOUND_step_stone == FOOTSTEP_KIND_COUNT, "a sound for each footstep");
_Static_assert(SOUND_hook_end - SOUND_jump == LAUNCH_HOOK - LAUNCH_JUMP, "one for each launch");

enum {
    SLOT_WIND,
    SLOT_SCRAPE,
    SLOT_REEL,
};

enum {
    BREATH_TICKS = 44,
    TIRED_WALL_JUMPS = 3,
};

#define PITCH_SCATTER F16(0.12) /* octaves, so that no two steps are alike */
#define SLOW_MOTION_OCTAVES F16(-0.9)
#define TIRED_ENERGY F16(35)
#define WIND_FULL_SPEED F16(900)
#define WIND_FULL_HEIGHT F16(9000)
#define LANDING_FULL_SPEED F16(700)
#define SCRAPE_FULL_SPEED F16(330)

#define SOUND_NAME(name) #name,
static const char *const NAMES[SOUND_COUNT] = {SOUNDS(SOUND_NAME)};

static const struct {
    state_t state;
    sound_id_t sound;
} ENTRANCES[] = {
    {STATE_CROUCH, SOUND_crouch},     {STATE_SLIDE, SOUND_slide},       {STATE_ROLL, SOUND_roll},
    {STATE_RUN_UP, SOUND_run_up},     {STATE_WALL_RUN, SOUND_wall_run}, {STATE_CLING, SOUND_cling},
    {STATE_CLIMB, SOUND_grab},        {STATE_HANG, SOUND_hang},         {STATE_AIM, SOUND_aim},
    {STATE_LEDGE_UP, SOUND_ledge_up}, {STATE_HOOK, SOUND_hook},
};

typedef struct {
    uint32_t event;
    sound_id_t sound;
} cue_t;

static const cue_t PLAYER_CUES[] = {
    {EVENT_STAGGER, SOUND_stagger},     {EVENT_LUNGE, SOUND_climb_jump},
    {EVENT_HOOK_MISS, SOUND_miss},      {EVENT_RESTED, SOUND_rested},
    {EVENT_EXHAUSTED, SOUND_exhausted}, {EVENT_REFUSED, SOUND_refused},
};

static const cue_t RACE_CUES[] = {
    {RACE_FINISHED, SOUND_finish},
    {RACE_CHECKPOINT, SOUND_checkpoint},
    {RACE_COLLECTED, SOUND_collect},
    {RACE_RESPAWNED, SOUND_respawn},
};

bool sound_load(sound_t *sound, const places_t *places, report_t *report)
{
    memset(sound, 0, sizeof *sound);
    synth_start(&sound->synth, &sound->bank);
    char path[FILE_MAX_PATH];
    buffer_t text = {0};
    (void)file_path(path, "%s/sound/sounds.ini", places->data);
    bool good = text_read(path, INI_MAX_FILE_BYTES, &text, report) &&
                bank_load_text(&sound->bank, path, (const char *)text.data, report);
    buffer_free(&text);
    for (int i = 0; i < SOUND_COUNT; i++) {
        sound->sounds[i] = bank_find(&sound->bank, NAMES[i]);
        if (good && sound->sounds[i] == NO_SOUND)
            good = report_error(report, path, 0, "the section [%s] is missing", NAMES[i]);
    }
    return good;
}

void sound_set_volumes(sound_t *sound, const settings_t *settings)
{
    sound->synth.effects_volume = settings->effects * FIX_ONE / PERCENT;
    sound->synth.music_volume = settings->music * FIX_ONE / PERCENT;
}

void sound_play(sound_t *sound, sound_id_t id)
{
    synth_play(&sound->synth, sound->sounds[id], FIX_ONE, 0);
}

/* Beside the level and then in the game's data, as it is spelled and then in lower case. */
static bool find_song(char path[FILE_MAX_PATH], const char *name, const course_t *course,
                      const places_t *places)
{
    char lower[FILE_MAX_PATH];
    if (!path_stays_inside(name) || !file_path(lower, "%s", name))
        return false;
    const char *const folders[] = {course ? course->folder : places->data, places->data};
    const char *const spellings[] = {name, text_lower_case(lower)};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        for (size_t j = 0; j < COUNT_OF(spellings); j++)
            if (file_path(path, "%s/music/%s.ini", folders[i], spellings[j]) && file_exists(path))
                return true;
    return false;
}

void sound_play_music(sound_t *sound, const char *name, const course_t *course,
                      const places_t *places, report_t *report)
{
    if (strncmp(name, sound->song_name, sizeof sound->song_name - 1) == 0)
        return;
    (void)snprintf(sound->song_name, sizeof sound->song_name, "%s", name);
    synth_sing(&sound->synth, NULL);
    char path[FILE_MAX_PATH];
    buffer_t text = {0};
    if (!name[0])
        return;
    if (!find_song(path, name, course, places)) {
        report_warning(report, course ? course->listing.path : places->data, 0,
                       "there is no music/%.64s.ini, so none is played", name);
    } else if (text_read(path, INI_MAX_FILE_BYTES, &text, report)) {
        (void)song_load_text(&sound->song, &sound->bank, path, (const char *)text.data, report);
        synth_sing(&sound->synth, &sound->song);
    }
    buffer_free(&text);
}

const char *sound_music_of(const play_t *play)
{
    const level_t *level = &play->course->level;
    int32_t zone = play->sim.race.zone;
    return level_string(level, zone == ENTITY_NONE ? level->world.ambience.music
                                                   : level->entities.items[zone].ambience.music);
}

static void play_scattered(sound_t *sound, int id, fix16_t gain)
{
    synth_play(&sound->synth, sound->sounds[id], gain,
               random_between(&sound->chance, -PITCH_SCATTER, PITCH_SCATTER));
}

static void play_cues(sound_t *sound, const cue_t *cues, size_t count, uint32_t events)
{
    for (size_t i = 0; i < count; i++)
        if (events & cues[i].event)
            sound_play(sound, cues[i].sound);
}

static void play_footstep(sound_t *sound, const play_t *play, fix16_t gain)
{
    const course_t *course = play->course;
    uint32_t texture = play->sim.player.texture;
    if (texture >= course->level.textures.count)
        return;
    material_t material =
        materials_find(&course->materials, level_texture_name(&course->level, texture));
    play_scattered(sound, SOUND_step_stone + (int)material.footstep, gain);
}

static void follow_moves(sound_t *sound, const play_t *play)
{
    const player_t *player = &play->sim.player;
    if (player->events & (EVENT_STEP | EVENT_LAND))
        play_footstep(sound, play, player->state == STATE_CROUCH ? FIX_HALF : FIX_ONE);
    if (player->events & EVENT_LAND)
        play_scattered(sound, SOUND_land,
                       fix_share((fix16_t)fix_abs(player->landing_speed), 0, LANDING_FULL_SPEED));
    if (player->events & EVENT_LAUNCH && player->launch != LAUNCH_FALL)
        play_scattered(sound, SOUND_jump + (int)player->launch - LAUNCH_JUMP, FIX_ONE);
    for (size_t i = 0; i < COUNT_OF(ENTRANCES) && player->events & EVENT_ENTER; i++)
        if (player->state == ENTRANCES[i].state)
            play_scattered(sound, (int)ENTRANCES[i].sound, FIX_ONE);
    play_cues(sound, PLAYER_CUES, COUNT_OF(PLAYER_CUES), player->events);

    bool tired = player->energy < TIRED_ENERGY || player->wall_jumps >= TIRED_WALL_JUMPS;
    sound->breath_ticks = int_max(sound->breath_ticks - 1, 0);
    if (tired && sound->breath_ticks == 0) {
        play_scattered(sound, SOUND_breath, player->exhausted ? FIX_ONE : F16(0.65));
        sound->breath_ticks = BREATH_TICKS;
    }
}

static void hold(sound_t *sound, int slot, sound_id_t id, fix16_t gain, fix16_t octaves)
{
    synth_hold(&sound->synth, slot, sound->sounds[id], gain, octaves);
}

void sound_follow(sound_t *sound, const play_t *play)
{
    const player_t *player = &play->sim.player;
    follow_moves(sound, play);
    play_cues(sound, RACE_CUES, COUNT_OF(RACE_CUES), play->sim.race.events);
    sound->synth.octaves = fix_mul(FIX_ONE - player->time_scale, SLOW_MOTION_OCTAVES);

    fix16_t speed = vec3_length(player->velocity);
    fix16_t rush = fix_share(speed, 0, WIND_FULL_SPEED);
    fix16_t height =
        fix_share(race_height(&play->course->level, player->position.z), 0, WIND_FULL_HEIGHT);
    fix16_t gust = angle_sin(play->sim.ticks * (ANGLE_HALF / 200)) / 24;
    hold(sound, SLOT_WIND, SOUND_wind,
         int_min(F16(0.12) + gust + fix_mul(rush, rush) + height / 3, FIX_ONE),
         rush * 3 / 2 + height / 2 + 4 * gust);

    bool scraping = player->state == STATE_SLIDE || player->state == STATE_WALL_SLIDE ||
                    player->events & EVENT_SKID;
    fix16_t scrape = fix_share(speed, -SCRAPE_FULL_SPEED / 2, SCRAPE_FULL_SPEED);
    hold(sound, SLOT_SCRAPE, SOUND_scrape, scraping ? scrape : 0, scrape - FIX_ONE);
    hold(sound, SLOT_REEL, SOUND_reel, player->state == STATE_HOOK ? FIX_ONE : 0,
         player->state == STATE_HOOK ? fix_share(player->state_ticks, 0, F16(60)) : 0);
}

void sound_rest(sound_t *sound)
{
    sound->synth.octaves = 0;
    for (int slot = 0; slot < SYNTH_HELD_VOICES; slot++)
        sound->synth.held[slot].gain = 0;
}
