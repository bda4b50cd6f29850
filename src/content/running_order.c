#include "content/running_order.h"

#include "math/random.h"

enum {
    MOST_DRAFTS = 4000,
    SHORTEST_RACE = 40 * TICKS_PER_SECOND, /* without its start and its finish */
    LONGEST_RACE = 46 * TICKS_PER_SECOND,
    MOST_STRAIGHTS = 2, /* in a row */
    MOST_TURNS = 2,     /* in a row */
};

typedef enum {
    FIRST_THEME,
    SECOND_THEME,
    ANY_THEME,
} theme_t;

typedef struct {
    theme_t theme;
    int easiest, hardest;
    bool is_optional;
} slot_t;

// clang-format off
static const slot_t RACE_SLOTS[] = {
    {ANY_THEME, 1, 1, false},
    {FIRST_THEME, 1, 2, false}, {FIRST_THEME, 2, 2, false}, {FIRST_THEME, 2, 3, true},
    {ANY_THEME, DIFFICULTY_BREATHER, DIFFICULTY_BREATHER, false},
    {SECOND_THEME, 1, 2, false}, {SECOND_THEME, 2, 3, false}, {SECOND_THEME, 3, 3, true},
    {ANY_THEME, 1, 2, true},
    {FIRST_THEME, 3, 3, false},
};

/* Each piece climbs as far as any other, so a tower has always this many. */
static const slot_t TOWER_SLOTS[] = {
    {ANY_THEME, 1, 1, false},
    {FIRST_THEME, 1, 1, false}, {FIRST_THEME, 2, 2, false}, {ANY_THEME, 1, 2, false},
    {ANY_THEME, DIFFICULTY_BREATHER, DIFFICULTY_BREATHER, false},
    {SECOND_THEME, 1, 2, false}, {SECOND_THEME, 2, 3, false}, {ANY_THEME, 2, 2, false},
    {ANY_THEME, DIFFICULTY_BREATHER, DIFFICULTY_BREATHER, false},
    {ANY_THEME, 1, 2, false}, {ANY_THEME, 2, 3, false},
    {FIRST_THEME, 3, 3, false},
};
// clang-format on
_Static_assert(COUNT_OF(TOWER_SLOTS) <= ORDER_MAX_PIECES, "room for a tower");

static bool has(const running_order_t *order, const piece_t *piece)
{
    for (int i = 0; i < order->count; i++)
        if (order->pieces[i] == piece)
            return true;
    return false;
}

/* A race begins on a road, and neither runs straight nor turns for long. */
static bool may_follow(const running_order_t *order, const piece_t *piece)
{
    if (piece->role == ROLE_TOWER)
        return true;
    int alike = 0;
    while (alike < order->count && order->pieces[order->count - 1 - alike]->turns == piece->turns)
        alike++;
    return alike < (piece->turns ? MOST_TURNS : MOST_STRAIGHTS) &&
           piece->entry == (order->count ? order->pieces[order->count - 1]->exit : SOCKET_ROAD);
}

static const piece_t *pick_among(const piece_t *const *choices, int count, uint32_t *chance)
{
    return count > 0 ? choices[random_between(chance, 0, count - 1)] : NULL;
}

static bool fill_slot(running_order_t *order, const slot_t *slot, const pieces_t *pieces,
                      piece_role_t role, const int themes[2], uint32_t *chance)
{
    const piece_t *choices[PIECES_MAX];
    int count = 0;
    for (const piece_t *piece = pieces->items; piece < pieces->items + pieces->count; piece++)
        if (piece->role == (int32_t)role && piece->difficulty >= slot->easiest &&
            piece->difficulty <= slot->hardest &&
            (slot->theme == ANY_THEME || piece->region == themes[slot->theme]) &&
            !has(order, piece) && may_follow(order, piece))
            choices[count++] = piece;
    if (count > 0)
        order->pieces[order->count++] = pick_among(choices, count, chance);
    return count > 0;
}

static bool is_a_whole_race(const running_order_t *order)
{
    int32_t par = 0;
    for (int i = 0; i < order->count; i++)
        par += order->pieces[i]->par;
    return par >= SHORTEST_RACE && par <= LONGEST_RACE &&
           order->pieces[order->count - 1]->exit == SOCKET_ROAD;
}

bool running_order_pick(running_order_t *order, const pieces_t *pieces, piece_role_t role,
                        const int themes[2], uint32_t *chance)
{
    const bool is_race = role == ROLE_RACE;
    const slot_t *first = is_race ? RACE_SLOTS : TOWER_SLOTS;
    const slot_t *end = first + (is_race ? COUNT_OF(RACE_SLOTS) : COUNT_OF(TOWER_SLOTS));
    for (int draft = 0; draft < MOST_DRAFTS; draft++) {
        const slot_t *slot = first;
        order->count = 0;
        while (slot < end && ((slot->is_optional && random_between(chance, 0, 1)) ||
                              fill_slot(order, slot, pieces, role, themes, chance)))
            slot++;
        if (slot == end && (!is_race || is_a_whole_race(order)))
            return true;
    }
    return false;
}

const piece_t *running_order_pick_one(const pieces_t *pieces, piece_role_t role, int region,
                                      uint32_t *chance)
{
    const piece_t *choices[PIECES_MAX];
    int count = 0;
    for (const piece_t *piece = pieces->items; piece < pieces->items + pieces->count; piece++)
        if (piece->role == (int32_t)role &&
            (piece->region == region || piece->region == REGION_ANY))
            choices[count++] = piece;
    return pick_among(choices, count, chance);
}
