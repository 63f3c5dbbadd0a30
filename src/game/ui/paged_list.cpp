#include "ui/paged_list.hpp"

#include <algorithm>

namespace piggyback::game {

bool PagedList::on_input(const platform::Event& event) {
    const auto* wheel = std::get_if<platform::WheelEvent>(&event);
    if (wheel != nullptr) page_ -= wheel->clicks;
    return wheel != nullptr;
}

void PagedList::update(double /*dt*/) {
    const std::vector<Row> rows = rows_();
    const int count = static_cast<int>(rows.size());
    const int pages = std::max(1, (count + layout_.rows - 1) / layout_.rows);
    page_ = std::clamp(page_, 0, pages - 1);
    const int first = page_ * layout_.rows;
    const int end = std::min(count, first + layout_.rows);

    const std::string page_text = ui_.text("list.page", page_ + 1, pages);
    std::string content = page_text;
    for (int i = first; i < end; ++i) content += "\n" + rows[i].name + rows[i].content;
    // A row that was built again between a press and its release would lose the click.
    if (content == shown_ || std::ranges::any_of(object().all<Widget>(), &Widget::is_pressed)) return;
    shown_ = content;

    object().destroy_children();
    for (int i = first; i < end; ++i) rows[i].build(object().add_child(rows[i].name, {0, (i - first) * layout_.pitch}));
    if (pages == 1) return;
    object().add_child("pager", layout_.pager).add<Button>(ui_, Vec2{170, 40}, page_text, [this, pages] {
        page_ = (page_ + 1) % pages;
    });
}

}  // namespace piggyback::game
