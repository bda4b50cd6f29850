/* Going along a ledge by the hands. Past the end of a face the body swings round the corner, with
 * the hands on the corner itself, until it is square to the next face. */
#include "move/ledge.h"
#include "move/moves.h"

#define EDGE_SLACK F16(14) /* how far a ledge may rise or fall from one hand to the next */
#define STEP_LENGTH F16(18)
#define SAME_FACE F16(0.9995)
#define IN_THE_WAY F16(-0.35)
#define LOOK_ONWARD TURN_DEG(12)
#define PAST_CORNER F16(4)

static bool find_edge(const tick_t *tick, vec3_t outward, ledge_t *ledge)
{
    fix16_t height = tick->player->ledge_point.z - tick->player->position.z;
    return ledge_find(tick, vec3_negate(outward),
                      tick->tuning->hang.reach + tick->tuning->body.radius, height - EDGE_SLACK,
                      height + EDGE_SLACK, ledge);
}

/* Whether a look along `outward` finds a face that the body is square in front of. */
static bool find_face(const tick_t *tick, vec3_t outward, ledge_t *ledge)
{
    if (!find_edge(tick, outward, ledge))
        return false;
    vec3_t normal = ledge->normal;
    return vec3_dot(normal, outward) >= SAME_FACE ||
           (find_edge(tick, normal, ledge) && vec3_dot(ledge->normal, normal) >= SAME_FACE);
}

/* Whether the ledge goes on beyond the end of this face, with room to hang from it. */
static bool goes_round(tick_t *tick, vec3_t way)
{
    player_t *player = tick->player;
    ledge_t ledge;
    if (find_edge(tick, player->wall_normal, &ledge))
        return true;
    vec3_t here = player->position;
    vec3_t beyond = vec3_along(player->ledge_point, way, tick->tuning->body.radius + 2 * LEDGE_GAP);
    player->position =
        vec3_along(vec3(beyond.x, beyond.y, here.z), player->wall_normal, -PAST_CORNER);
    bool goes_on =
        body_fits(tick, body_shape(tick), player->position) && find_edge(tick, way, &ledge);
    player->position = here;
    return goes_on;
}

void shimmy_step(tick_t *tick, fix16_t side)
{
    player_t *player = tick->player;
    vec3_t start = player->position, normal = player->wall_normal;
    vec3_t way = vec3_scale(wall_right(normal), side > 0 ? FIX_ONE : -FIX_ONE);
    fix16_t length = fix_mul(tick_share(tick, tick->tuning->hang.speed), (fix16_t)fix_abs(side));
    contacts_t contacts = body_slide(tick, vec3_scale(way, length));

    ledge_t ledge;
    bool inner_corner = contacts.wall && vec3_dot(contacts.wall_normal, way) < IN_THE_WAY;
    vec3_t onward = vec3_rotate_z(normal, (angle_t)(side > 0 ? LOOK_ONWARD : -LOOK_ONWARD));
    if ((inner_corner && find_face(tick, wall_outward(contacts.wall_normal), &ledge)) ||
        find_face(tick, normal, &ledge) || (player->cornering && find_face(tick, onward, &ledge))) {
        player->cornering = false;
        player->ledge_point = ledge.edge;
        player->wall_normal = ledge.normal;
        tick_use(tick, ledge.texture, ledge.mover);
    } else if (player->cornering || goes_round(tick, way)) {
        player->cornering = true;
        player->wall_normal =
            vec3_normalize(vec3_flat(vec3_sub(player->position, player->ledge_point)));
    } else {
        player->position = start;
    }
    ground_stride(tick, vec3_length(vec3_sub(player->position, start)), STEP_LENGTH);
}
