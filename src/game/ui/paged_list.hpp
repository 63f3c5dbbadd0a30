#pragma once

#include "ui/widgets.hpp"

namespace piggyback::game {

/// Rows that follow changing data, a page at a time. The first row is at the list's object.
class PagedList : public scene::Component, public InputHandler {
public:
    struct Row {
        /// Names the row's object, by which it keeps the focus.
        std::string name;
        /// The row is built again when this changes.
        std::string content;
        std::function<void(GameObject&)> build;
    };

    struct Layout {
        int rows = 0;
        double pitch = 0;
        /// Where the button that turns the page is, when there is more than one.
        Vec2 pager;
    };

    PagedList(Ui& ui, Layout layout, std::function<std::vector<Row>()> rows)
        : ui_(ui), layout_(layout), rows_(std::move(rows)) {}

    bool on_input(const platform::Event& event) override;

private:
    void awake() override { update(0); }
    void update(double dt) override;

    Ui& ui_;
    Layout layout_;
    std::function<std::vector<Row>()> rows_;
    int page_ = 0;
    std::string shown_;
};

}  // namespace piggyback::game
