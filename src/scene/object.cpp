#include "piggyback/scene/object.hpp"

#include <utility>

#include "piggyback/scene/game.hpp"

namespace piggyback::scene {

void Component::set_enabled(bool enabled) {
    enabled_ = enabled;
    refresh();
}

void Component::refresh() {
    const bool live = enabled_ && !destroyed_ && object_ != nullptr && object_->is_active_in_hierarchy();
    if (std::exchange(live_, live) == live) return;
    if (live) {
        on_enable();
    } else {
        on_disable();
    }
}

void Component::destroy() {
    if (std::exchange(destroyed_, true)) return;
    refresh();
    on_destroy();
}

GameObject::GameObject(Game& game, GameObject* parent, std::string name)
    : game_(game),
      parent_(parent),
      id_(++game.last_id_),
      name_(std::move(name)),
      destroyed_(parent != nullptr && parent->destroyed_) {}

Transform GameObject::world_transform() const {
    return parent_ != nullptr ? parent_->world_transform().around(transform) : transform;
}

GameObject& GameObject::add_child(std::string name, Vec2 position) {
    GameObject& child = *children_.emplace_back(std::make_unique<GameObject>(game_, this, std::move(name)));
    child.transform.position = position;
    return child;
}

GameObject* GameObject::find(std::string_view name) const {
    for (const auto& child : children_) {
        if (child->destroyed_) continue;
        if (GameObject* found = child->name_ == name ? child.get() : child->find(name)) return found;
    }
    return nullptr;
}

void GameObject::set_active(bool active) {
    if (std::exchange(active_, active) == active) return;
    std::vector<Component*> components;
    collect(components, false);
    for (Component* component : components) component->refresh();
}

bool GameObject::is_active_in_hierarchy() const {
    return active_ && !destroyed_ && (parent_ == nullptr || parent_->is_active_in_hierarchy());
}

void GameObject::destroy() {
    std::vector<Component*> components;
    collect(components, false);
    mark_destroyed();
    for (Component* component : components) component->destroy();
}

void GameObject::destroy_children() {
    // A callback may add children, which moves the others.
    std::vector<GameObject*> doomed;
    doomed.reserve(children_.size());
    for (const auto& child : children_) doomed.push_back(child.get());
    for (GameObject* child : doomed) child->destroy();
}

void GameObject::attach(std::unique_ptr<Component> component) {
    Component& added = *components_.emplace_back(std::move(component));
    added.object_ = this;
    added.awake();
    if (destroyed_) added.destroy();
    added.refresh();
}

void GameObject::collect(std::vector<Component*>& found, bool only_live) const {
    for (const auto& component : components_) {
        if (component->live_ || !only_live) found.push_back(component.get());
    }
    for (const auto& child : children_) child->collect(found, only_live);
}

/// The root is only emptied, as it belongs to the game.
void GameObject::mark_destroyed() {
    destroyed_ = parent_ != nullptr;
    for (const auto& child : children_) child->mark_destroyed();
}

void GameObject::sweep() {
    std::erase_if(components_, [](const auto& component) { return component->destroyed_; });
    std::erase_if(children_, [](const auto& child) { return child->destroyed_; });
    for (const auto& child : children_) child->sweep();
}

}  // namespace piggyback::scene
