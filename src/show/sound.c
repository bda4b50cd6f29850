#include "show/sound.h"

#include "base/text.h"
#include "config/ini_file.h"
#include "math/random.h"

#include <string.h>

_Static_assert(SOUND_land - SOUND_step_stone == FOOTSTEP_KIND_COUNT, "a sound for each footstep");

enum {
    SLOT_WIND,
    SLOT_SCRAPE,
    SLOT_REEL,
};

enum {
    BREATH_TICKS = 44,
    TIRED_WALL_JUMPS = 3,
    FLOWING_LINKS = 2,
    FLOW_RISE_TICKS = TICKS_PER_SECOND / 2,
    FLOW_FALL_TICKS = 4 * TICKS_PER_SECOND,
};

#define PITCH_SCATTER F16(0.12) /* octaves, so that no two steps are alike */
#define SLOW_MOTION_OCTAVES F16(-0.9)
#define TIRED_ENERGY F16(35)
#define WIND_FULL_SPEED F16(900)
#define WIND_FULL_HEIGHT F16(9000)
#define LANDING_FULL_SPEED F16(700)
#define MACHINE_HEARD F16(900)
#define SCRAPE_FULL_SPEED F16(330)

#define SOUND_NAME(name) #name,
static const char *const NAMES[SOUND_COUNT] = {SOUNDS(SOUND_NAME)};

#define STATE_SOUND(id, name, number, flags, caught_by, pose, blend, sound) [number] = (sound),
static const char *const ENTRANCE_NAMES[STATE_COUNT] = {STATES(STATE_SOUND)};

#define LAUNCH_SOUND(id, name, number, off_wall, pose, blend, sound) [number] = (sound),
static const char *const LAUNCH_NAMES[LAUNCH_COUNT] = {LAUNCHES(LAUNCH_SOUND)};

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
    {RACE_FINISHED, SOUND_finish},     {RACE_CHECKPOINT, SOUND_checkpoint},
    {RACE_COLLECTED, SOUND_collect},   {RACE_RESPAWNED, SOUND_respawn},
    {RACE_TELEPORTED, SOUND_teleport},
};

/* A file that was written for release 0.1 has none of these, and is no worse for it. */
static bool is_optional(const char *name)
{
    static const char *const NEWER[] = {"link",    "machine",  "button", "crack",
                                        "crumble", "teleport", "swing",  "zip",
                                        "let_go",  "bounce",   "throw"};
    for (size_t i = 0; i < COUNT_OF(NEWER); i++)
        if (strcmp(name, NEWER[i]) == 0)
            return true;
    return false;
}

/* Gives the first that the bank lacks, or else `missing`. */
static const char *find_sounds(const bank_t *bank, const char *const *names, int count, int *sounds,
                               const char *missing)
{
    for (int i = 0; i < count; i++) {
        sounds[i] = names[i] ? bank_find(bank, names[i]) : NO_SOUND;
        if (!missing && names[i] && sounds[i] == NO_SOUND && !is_optional(names[i]))
            missing = names[i];
    }
    return missing;
}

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
    const bank_t *bank = &sound->bank;
    const char *missing = find_sounds(bank, NAMES, SOUND_COUNT, sound->sounds, NULL);
    missing = find_sounds(bank, ENTRANCE_NAMES, STATE_COUNT, sound->entrances, missing);
    missing = find_sounds(bank, LAUNCH_NAMES, LAUNCH_COUNT, sound->launches, missing);
    return good &&
           (!missing || report_error(report, path, 0, "the section [%s] is missing", missing));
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

void sound_play_music(sound_t *sound, const char *name, const songs_t *songs, report_t *report)
{
    if (strncmp(name, sound->song_name, sizeof sound->song_name - 1) == 0)
        return;
    (void)snprintf(sound->song_name, sizeof sound->song_name, "%s", name);
    synth_sing(&sound->synth, NULL);
    const song_text_t *song = songs_find(songs, name);
    if (!song || !song->text.data)
        return;
    (void)song_load_text(&sound->song, &sound->bank, song->path, (const char *)song->text.data,
                         report);
    synth_sing(&sound->synth, &sound->song);
}

const char *sound_music_of(const sim_t *sim, const level_t *level)
{
    return level_string(level, race_ambience(&sim->race, level)->music);
}

/* `in_bank` may be NO_SOUND. */
static void play_scattered(sound_t *sound, int in_bank, fix16_t gain)
{
    if (in_bank != NO_SOUND)
        synth_play(&sound->synth, in_bank, gain,
                   random_between(&sound->chance, -PITCH_SCATTER, PITCH_SCATTER));
}

static void play_cues(sound_t *sound, const cue_t *cues, size_t count, uint32_t events)
{
    for (size_t i = 0; i < count; i++)
        if (events & cues[i].event)
            sound_play(sound, cues[i].sound);
}

static void play_footstep(sound_t *sound, const loaded_level_t *loaded, uint32_t texture,
                          fix16_t gain)
{
    if (texture >= loaded->level.textures.count)
        return;
    material_t material =
        materials_find(&loaded->materials, level_texture_name(&loaded->level, texture));
    play_scattered(sound, sound->sounds[SOUND_step_stone + (int)material.footstep], gain);
}

/* Each link is a step up a pentatonic scale. */
static void play_link(sound_t *sound, int32_t links)
{
    static const int8_t SCALE[] = {0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
    int step = int_clamp(links - 1, 0, COUNT_OF(SCALE) - 1);
    synth_play(&sound->synth, sound->sounds[SOUND_link], FIX_ONE,
               SCALE[step] * FIX_ONE / SEMITONES);
}

static void follow_moves(sound_t *sound, const player_t *player, const loaded_level_t *loaded)
{
    if (player->events & EVENT_LINK)
        play_link(sound, player->flow.links);
    if (player->events & (EVENT_STEP | EVENT_LAND))
        play_footstep(sound, loaded, player->texture,
                      player->state == STATE_CROUCH ? FIX_HALF : FIX_ONE);
    if (player->events & EVENT_LAND)
        play_scattered(sound, sound->sounds[SOUND_land],
                       fix_share((fix16_t)fix_abs(player->landing_speed), 0, LANDING_FULL_SPEED));
    if (player->events & EVENT_LAUNCH)
        play_scattered(sound, sound->launches[player->launch], FIX_ONE);
    if (player->events & EVENT_ENTER)
        play_scattered(sound, sound->entrances[player->state], FIX_ONE);
    play_cues(sound, PLAYER_CUES, COUNT_OF(PLAYER_CUES), player->events);

    bool tired = player->energy < TIRED_ENERGY || player->wall_jumps >= TIRED_WALL_JUMPS;
    sound->breath_ticks = int_max(sound->breath_ticks - 1, 0);
    if (tired && sound->breath_ticks == 0) {
        play_scattered(sound, sound->sounds[SOUND_breath], player->exhausted ? FIX_ONE : F16(0.65));
        sound->breath_ticks = BREATH_TICKS;
    }
}

static sound_id_t machine_sound(const machinery_t *machinery, const mover_t *mover,
                                const entity_t *entity)
{
    bool has_begun = machinery_has_begun(machinery, entity, 0);
    if (mover->motion == MOTION_CRUMBLE)
        return machinery_has_begun(machinery, entity, entity->delay) ? SOUND_crumble
               : has_begun                                           ? SOUND_crack
                                                                     : SOUND_COUNT;
    if (entity->flags & ENTITY_BY_TOUCH)
        return has_begun ? SOUND_button : SOUND_COUNT;
    bool goes_back = mover->motion == MOTION_SLIDE &&
                     machinery_has_begun(machinery, entity, mover->travel + entity->wait);
    return has_begun || goes_back ? SOUND_machine : SOUND_COUNT;
}

/* The leaves of a door start together, and make one sound. */
static void follow_machines(sound_t *sound, const sim_t *sim, const level_t *level)
{
    sound_id_t last = SOUND_COUNT;
    for (uint32_t number = 1; number <= level->movers.count; number++) {
        const mover_t *mover = level_mover(level, number);
        const entity_t *entity = &level->entities.items[mover->entity];
        if (sim->machinery.timers[entity->timer] <= 0)
            continue;
        sound_id_t id = machine_sound(&sim->machinery, mover, entity);
        const box_t heard = box_grown(mover->reach, MACHINE_HEARD),
                    loud = box_grown(mover->reach, MACHINE_HEARD / 3);
        if (id == SOUND_COUNT || id == last || !box_contains(&heard, sim->player.position))
            continue;
        play_scattered(sound, sound->sounds[id],
                       box_contains(&loud, sim->player.position) ? FIX_ONE : FIX_ONE / 3);
        last = id;
    }
}

static void hold(sound_t *sound, int slot, sound_id_t id, fix16_t gain, fix16_t octaves)
{
    synth_hold(&sound->synth, slot, sound->sounds[id], gain, octaves);
}

/* The music's last layer comes in quickly with a chain of moves, and outlasts a short break. */
static void follow_flow(sound_t *sound, const sim_t *sim)
{
    bool flows = sim->player.flow.links >= FLOWING_LINKS && !sim->race.finished;
    sound->synth.flow = fix_approach(sound->synth.flow, flows ? FIX_ONE : 0,
                                     FIX_ONE / (flows ? FLOW_RISE_TICKS : FLOW_FALL_TICKS));
}

void sound_follow(sound_t *sound, const sim_t *sim, const loaded_level_t *loaded)
{
    const player_t *player = &sim->player;
    follow_moves(sound, player, loaded);
    follow_machines(sound, sim, &loaded->level);
    follow_flow(sound, sim);
    play_cues(sound, RACE_CUES, COUNT_OF(RACE_CUES), sim->race.events);
    sound->synth.octaves = fix_mul(FIX_ONE - player->time_scale, SLOW_MOTION_OCTAVES);

    fix16_t speed = vec3_length(player->velocity);
    fix16_t rush = fix_share(speed, 0, WIND_FULL_SPEED);
    fix16_t height =
        fix_share(race_height(&loaded->level, player->position.z), 0, WIND_FULL_HEIGHT);
    fix16_t gust = angle_sin(sim->ticks * (ANGLE_HALF / 200)) / 24;
    hold(sound, SLOT_WIND, SOUND_wind,
         int_min(F16(0.12) + gust + fix_mul(rush, rush) + height / 3, FIX_ONE),
         rush * 3 / 2 + height / 2 + 4 * gust);

    bool scraping = player->state == STATE_SLIDE || player->state == STATE_WALL_SLIDE ||
                    player->events & EVENT_SKID;
    fix16_t scrape = fix_share(speed, -SCRAPE_FULL_SPEED / 2, SCRAPE_FULL_SPEED);
    hold(sound, SLOT_SCRAPE, SOUND_scrape, scraping ? scrape : 0, scrape - FIX_ONE);
    fix16_t whirr = player->state == STATE_ZIP ? rush * 2 - FIX_ONE
                                               : fix_share(player->state_ticks, 0, F16(60));
    bool whirrs = player->state == STATE_HOOK || player->state == STATE_ZIP;
    hold(sound, SLOT_REEL, SOUND_reel, whirrs ? FIX_ONE : 0, whirrs ? whirr : 0);
}

void sound_rest(sound_t *sound)
{
    sound->synth.octaves = 0;
    sound->synth.flow = fix_approach(sound->synth.flow, 0, FIX_ONE / FLOW_FALL_TICKS);
    for (int slot = 0; slot < SYNTH_HELD_VOICES; slot++)
        sound->synth.held[slot].gain = 0;
}
