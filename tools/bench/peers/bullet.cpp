#include "bench/peers/bullet.h"

#include <LinearMath/btGeometryUtil.h>
#include <btBulletCollisionCommon.h>

#include <deque>

struct bullet {
    btCapsuleShapeZ capsule;
    std::deque<btConvexHullShape> hulls{};
    std::deque<btCollisionObject> objects{};
    btDefaultCollisionConfiguration configuration{};
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase tree{};
    btCollisionWorld world{&dispatcher, &tree, &configuration};
};

bullet_t *bullet_create(float radius, float height)
{
    return new bullet{btCapsuleShapeZ(radius, height - 2 * radius)};
}

void bullet_destroy(bullet_t *peer)
{
    delete peer;
}

void bullet_add_brush(bullet_t *peer, const float (*planes)[4], int count)
{
    btAlignedObjectArray<btVector3> equations;
    btAlignedObjectArray<btVector3> corners;
    for (int i = 0; i < count; i++) {
        btVector3 &equation = equations.expand(btVector3(planes[i][0], planes[i][1], planes[i][2]));
        equation[3] = -planes[i][3];
    }
    btGeometryUtil::getVerticesFromPlaneEquations(equations, corners);
    if (corners.size() < 4)
        return;
    btConvexHullShape &hull = peer->hulls.emplace_back(corners[0], corners.size());
    hull.optimizeConvexHull();
    btCollisionObject &object = peer->objects.emplace_back();
    object.setCollisionShape(&hull);
    peer->world.addCollisionObject(&object, btBroadphaseProxy::StaticFilter,
                                   btBroadphaseProxy::DefaultFilter);
}

void bullet_balance(bullet_t *peer)
{
    peer->tree.optimize();
}

float bullet_sweep(const bullet_t *peer, const float from[3], const float to[3])
{
    const btTransform start(btMatrix3x3::getIdentity(), btVector3(from[0], from[1], from[2]));
    const btTransform end(btMatrix3x3::getIdentity(), btVector3(to[0], to[1], to[2]));
    btCollisionWorld::ClosestConvexResultCallback result(start.getOrigin(), end.getOrigin());
    peer->world.convexSweepTest(&peer->capsule, start, end, result);
    return result.m_closestHitFraction;
}
