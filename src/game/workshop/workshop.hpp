#pragma once

#include "saves/my_levels.hpp"
#include "session/session.hpp"
#include "ui/layers.hpp"
#include "ui/navigator.hpp"
#include "ui/toasts.hpp"
#include "workshop/editor.hpp"
#include "world/world_services.hpp"

namespace piggyback::game {

/// Shows the editor whenever the party is in the workshop.
class Workshop : public scene::Component {
public:
    /// The level goes under this one's object, and the controls under `hud`.
    Workshop(GameObject& hud, Ui& ui, Navigator& navigator, Toasts& toasts, Session& session,
             const WorldServices& services)
        : hud_(hud), ui_(ui), navigator_(navigator), toasts_(toasts), session_(session), services_(services) {}

    /// Null outside the workshop.
    Editor* editor() const { return is_open_ ? editor_.get() : nullptr; }

private:
    void update(double dt) override;
    void open();
    void close();

    GameObject& hud_;
    Ui& ui_;
    Navigator& navigator_;
    Toasts& toasts_;
    Session& session_;
    WorldServices services_;
    std::unique_ptr<Editor> editor_;
    /// That of the work for which the editor was made.
    std::string key_;
    std::shared_ptr<const content::DraftMap> map_;
    bool is_open_ = false;
    bool is_trial_ = false;
    /// Since it was last open.
    bool has_tried_ = false;
};

/// With what keeps the work in My levels.
void add_workshop(const Layers& layers, Ui& ui, Navigator& navigator, Toasts& toasts, Session& session,
                  MyLevels& my_levels, const WorldServices& services);

}  // namespace piggyback::game
