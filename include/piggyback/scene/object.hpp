#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "piggyback/scene/geometry.hpp"

namespace piggyback::scene {

class Game;
class GameObject;

struct PointerEvent {
    enum class Kind : std::uint8_t { move, press, release };

    Kind kind = Kind::move;
    Vec2 screen;
    Vec2 world;
};

/// A piece of behaviour on a game object. Each callback fires once for each transition, in this order:
/// awake when added; on_enable and on_disable as it becomes and stops being live; start before its first update;
/// on_destroy when removed. Any of them may add, remove, enable or destroy anything.
class Component {
public:
    Component() = default;
    Component(const Component&) = delete;
    Component& operator=(const Component&) = delete;
    virtual ~Component() = default;

    /// Usable from `awake` on.
    GameObject& object() const { return *object_; }
    void set_enabled(bool enabled);
    /// Enabled, on an object that is active all the way up.
    bool is_live() const { return live_; }

protected:
    virtual void awake() {}
    virtual void on_enable() {}
    virtual void start() {}
    /// `dt` is in seconds.
    virtual void update(double /*dt*/) {}
    virtual void on_disable() {}
    virtual void on_destroy() {}
    /// Returns true to keep the event from those behind.
    virtual bool on_pointer(const PointerEvent& /*event*/) { return false; }

private:
    friend class Game;
    friend class GameObject;

    void refresh();
    void destroy();

    GameObject* object_ = nullptr;
    bool enabled_ = true;
    bool live_ = false;
    bool started_ = false;
    bool destroyed_ = false;
};

/// Removed components and destroyed objects stop at once, but their memory lasts until the end of the game's next
/// update, so references held by a running callback stay valid.
class GameObject {
public:
    using Id = std::uint64_t;

    GameObject(Game& game, GameObject* parent, std::string name);

    /// Never used twice in one game.
    Id id() const { return id_; }
    const std::string& name() const { return name_; }
    Game& game() const { return game_; }
    GameObject* parent() const { return parent_; }

    /// Relative to the parent.
    Transform transform;
    Transform world_transform() const;

    GameObject& add_child(std::string name, Vec2 position = {});
    /// The first descendant of that name.
    GameObject* find(std::string_view name) const;

    void set_active(bool active);
    bool is_active_in_hierarchy() const;
    void destroy();
    void destroy_children();

    template <typename Type, typename... Arguments>
    Type& add(Arguments&&... arguments) {
        auto component = std::make_unique<Type>(std::forward<Arguments>(arguments)...);
        Type& added = *component;
        attach(std::move(component));
        return added;
    }

    template <typename Type>
    Type* get() const {
        for (const auto& component : components_) {
            auto* match = dynamic_cast<Type*>(component.get());
            if (match != nullptr && !component->destroyed_) return match;
        }
        return nullptr;
    }

    /// Returns whether there was one.
    template <typename Type>
    bool remove() {
        Component* component = get<Type>();
        if (component != nullptr) component->destroy();
        return component != nullptr;
    }

    /// The live components of that type in this subtree: parents before children, older before newer.
    template <typename Type>
    std::vector<Type*> all() const {
        std::vector<Component*> live;
        collect(live, true);
        std::vector<Type*> matches;
        for (Component* component : live) {
            if (auto* match = dynamic_cast<Type*>(component)) matches.push_back(match);
        }
        return matches;
    }

private:
    friend class Game;

    void attach(std::unique_ptr<Component> component);
    void collect(std::vector<Component*>& found, bool only_live) const;
    void mark_destroyed();
    void sweep();

    Game& game_;
    GameObject* parent_;
    Id id_;
    std::string name_;
    bool active_ = true;
    bool destroyed_ = false;
    std::vector<std::unique_ptr<Component>> components_;
    std::vector<std::unique_ptr<GameObject>> children_;
};

}  // namespace piggyback::scene
