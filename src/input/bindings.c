#include "input/bindings.h"

static source_t sent_for(const bindings_t *bindings, int place)
{
    return bindings->layout[place] == SOURCE_USUAL ? SOURCE_PLACE(place) : bindings->layout[place];
}

uint32_t bindings_places(const bindings_t *bindings, const handhold_input_t *input)
{
    uint32_t places = 0;
    for (int place = 0; place < HANDHOLD_BUTTON_COUNT; place++)
        if (source_is_down(sent_for(bindings, place), input->buttons, input->keys))
            places |= HANDHOLD_BIT(place);
    return places;
}

source_t bindings_locate(const bindings_t *bindings, source_t sent)
{
    for (int place = 0; place < HANDHOLD_BUTTON_COUNT && sent != SOURCE_NONE; place++)
        if (sent_for(bindings, place) == sent)
            return SOURCE_PLACE(place);
    return source_is_place(sent) ? SOURCE_NONE : sent;
}

void bindings_set_place(bindings_t *bindings, handhold_button_t place, source_t sent)
{
    source_t before = sent_for(bindings, (int)place);
    for (int other = 0; other < HANDHOLD_BUTTON_COUNT; other++)
        if (sent_for(bindings, other) == sent)
            bindings->layout[other] = before;
    bindings->layout[place] = sent;
}

static source_t usual_button(action_t action)
{
    return source_is_place(SOURCE_PLACE(action)) ? SOURCE_PLACE(action) : SOURCE_NONE;
}

source_t bindings_button(const bindings_t *bindings, action_t action)
{
    source_t button = bindings->buttons[action];
    return button == SOURCE_USUAL ? usual_button(action) : button;
}

/* A key, or the place whose usual keys the action has. */
static source_t keys_of(const bindings_t *bindings, action_t action)
{
    if (bindings->keys[action] != SOURCE_USUAL)
        return bindings->keys[action];
    source_t button = bindings_button(bindings, action);
    return source_is_place(button) ? button : usual_button(action);
}

static uint32_t actions_of_place(const bindings_t *bindings, source_t place,
                                 source_t (*bound_to)(const bindings_t *, action_t))
{
    uint32_t actions = 0;
    for (action_t action = 0; action < ACTION_COUNT; action++)
        actions |= bound_to(bindings, action) == place ? ACTION_BIT(action) : 0;
    return actions || place != SOURCE_PLACE(HANDHOLD_L2) ? actions : ACTION_BIT(ACTION_SPARE_AIM);
}

static uint32_t actions_of_key(const bindings_t *bindings, source_t key)
{
    uint32_t actions = 0;
    for (action_t action = 0; action < ACTION_COUNT; action++)
        if (bindings->keys[action] == key || bindings->buttons[action] == key)
            actions |= ACTION_BIT(action);
    source_t place = source_usual_place(key);
    return actions || !place ? actions : actions_of_place(bindings, place, keys_of);
}

uint32_t bindings_actions(const bindings_t *bindings, uint32_t places,
                          const uint16_t keys[HANDHOLD_MAX_KEYS])
{
    uint32_t actions = 0;
    for (int place = 0; place < HANDHOLD_BUTTON_COUNT; place++)
        if (places & HANDHOLD_BIT(place))
            actions |= actions_of_place(bindings, SOURCE_PLACE(place), bindings_button);
    for (int i = 0; i < HANDHOLD_MAX_KEYS && keys[i]; i++)
        if (bindings_locate(bindings, keys[i]) == keys[i])
            actions |= actions_of_key(bindings, keys[i]);
    return actions;
}

source_t bindings_key(const bindings_t *bindings, action_t action)
{
    source_t keys = keys_of(bindings, action);
    if (!source_is_place(keys))
        return keys;
    source_t key = source_usual_key(keys, 0);
    for (int next = 1; key && !(actions_of_key(bindings, key) & ACTION_BIT(action)); next++)
        key = source_usual_key(keys, next);
    return key;
}

static void bind_key(bindings_t *bindings, action_t action, source_t key)
{
    uint32_t losers = actions_of_key(bindings, key) & ~ACTION_BIT(ACTION_SPARE_AIM);
    source_t before = keys_of(bindings, action);
    bindings->keys[action] = key;
    for (action_t other = 0; other < ACTION_COUNT; other++) {
        if (other == action || !(losers & ACTION_BIT(other)))
            continue;
        if (bindings->buttons[other] == key)
            bindings->buttons[other] = SOURCE_NONE;
        if (bindings->keys[other] == key || bindings_key(bindings, other) == SOURCE_NONE)
            bindings->keys[other] = before;
    }
}

static void move_button(bindings_t *bindings, action_t action, source_t button)
{
    bindings->keys[action] = keys_of(bindings, action);
    bindings->buttons[action] = button;
}

static void bind_button(bindings_t *bindings, action_t action, source_t button)
{
    source_t before = bindings_button(bindings, action);
    for (action_t other = 0; other < ACTION_COUNT; other++)
        if (bindings_button(bindings, other) == button)
            move_button(bindings, other, before);
    move_button(bindings, action, button);
}

bool bindings_bind(bindings_t *bindings, action_t action, source_t source)
{
    bool is_key = source_is_key(source);
    if (action != ACTION_PAUSE &&
        source == (is_key ? bindings_key : bindings_button)(bindings, ACTION_PAUSE))
        return false;
    (is_key ? bind_key : bind_button)(bindings, action, source);
    return true;
}

void bindings_keep_choices(bindings_t *bindings, const bindings_t *before)
{
    bool has_choices = false;
    for (action_t action = 0; action < ACTION_COUNT; action++)
        has_choices |=
            action != ACTION_SPARE_AIM && bindings_button(before, action) != usual_button(action);
    for (action_t action = 0; action < ACTION_COUNT && has_choices; action++) {
        source_t button = bindings_button(before, action);
        if (action != ACTION_SPARE_AIM && source_is_place(button))
            move_button(bindings, action,
                        bindings_locate(bindings, sent_for(before, button - SOURCE_FIRST_PLACE)));
    }
}
