#include "saves/my_levels.hpp"

#include <fmt/core.h>

#include <array>

#include "piggyback/content/detail/level_list.hpp"
#include "piggyback/content/detail/workshop.hpp"
#include "piggyback/store/detail/export_folder.hpp"
#include "piggyback/store/detail/writer.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kLongestNewsDetail = 300;

/// Trying again would not help, unlike after a full disk.
bool is_lasting_refusal(const std::error_code& code) {
    return code == std::errc::permission_denied || code == std::errc::operation_not_permitted ||
           code == std::errc::read_only_file_system || code == std::errc::not_a_directory;
}

}  // namespace

struct MyLevels::Shared {
    Shared(const std::filesystem::path& data_folder, const std::string& stock) : folder(data_folder, stock) {}

    void tell(News told) {
        told.detail = wire::printable(told.detail, kLongestNewsDetail);
        const std::scoped_lock lock(mutex);
        news.push_back(std::move(told));
    }

    void tell_of(std::optional<store::CopyReason> reason) {
        constexpr std::array kReasons{"converted", "files_missing", "changed_elsewhere", "unwritable"};
        if (reason) tell({fmt::format("my_levels.copy.{}", kReasons.at(static_cast<std::size_t>(*reason)))});
    }

    void note_entry(const std::string& key) {
        std::string id = drafts.entry_of(key);
        const std::scoped_lock lock(mutex);
        entries[key] = std::move(id);
    }

    template <typename From>
    content::SharedLevel workshop_on(const From& from) {
        const std::string key = store::random_id();
        const store::DraftWriter::Opened opened = drafts.open(key, from);
        auto level = std::make_shared<content::Level>(content::workshop_level(opened.files, key));
        tell_of(opened.copy_reason);
        note_entry(key);
        return level;
    }

    // Only the writer's thread uses these three.
    store::LevelFolder folder;
    store::DraftWriter drafts{folder};
    /// The keys of the workshops whose last save failed.
    std::set<std::string> unsaved;

    std::atomic<std::uint64_t> revision = 0;
    std::mutex mutex;
    std::deque<News> news;
    /// By the key of their workshop.
    std::map<std::string, std::string> entries;
};

/// Work that has a key would be lost if it were given up, so it never is.
template <typename Work>
auto MyLevels::change(Work work, std::string key) {
    using Value = std::invoke_result_t<Work, Shared&>;
    auto answer = std::make_shared<Answer<std::conditional_t<std::is_void_v<Value>, std::monostate, Value>>>();
    store::JobQueue::Job job = [shared = shared_, answer, held = std::move(work), may_give_up = key.empty()] {
        const auto give_up = [&](const std::string& cause) {
            shared->tell({"my_levels.failed", cause});
            answer->finish(std::nullopt);
        };
        try {
            if constexpr (std::is_void_v<Value>) {
                held(*shared);
                answer->finish(std::monostate());
            } else {
                answer->finish(held(*shared));
            }
        } catch (const content::BadMap& error) {
            give_up(error.what());
        } catch (const std::system_error& error) {
            if (!may_give_up || !is_lasting_refusal(error.code())) throw;
            give_up(error.code().message());
        }
        ++shared->revision;
    };
    jobs_.add(std::move(key), std::move(job));
    return answer;
}

MyLevels::MyLevels(const Launch& launch, store::Writer& writer)
    : launch_(launch),
      jobs_(writer.levels),
      folder_(store::levels_folder(launch.data_folder)),
      stock_((launch.assets / "levels").generic_string()),
      shared_(std::make_shared<Shared>(launch.data_folder, stock_)) {}

/// A map that was dropped may have been saved many times since.
MyLevels::~MyLevels() {
    jobs_.add("", [shared = shared_] { shared->folder.refresh_remembered(); });
}

void MyLevels::save_draft(const std::string& key, const content::Bundle& base, std::function<content::Bundle()> make,
                          const std::string& copy_ending) {
    const auto save = [key, base, files = std::move(make), copy_ending](Shared& own) {
        own.unsaved.insert(key);
        own.tell_of(own.drafts.save(key, base, files(), copy_ending));
        own.unsaved.erase(key);
        own.note_entry(key);
    };
    change(save, "draft " + key);
    prepare_folder();
}

Awaited<store::DraftWriter::Change> MyLevels::find_change(const std::string& key) {
    auto answer = std::make_shared<Answer<store::DraftWriter::Change>>();
    jobs_.add("", [shared = shared_, key, answer] {
        try {
            shared->note_entry(key);
            answer->finish(shared->unsaved.contains(key) ? std::nullopt : shared->drafts.find_change(key));
        } catch (const std::runtime_error&) {
            // It is soon asked again.
            answer->finish(std::nullopt);
        }
    });
    return answer;
}

void MyLevels::follow(const std::string& key, const store::DraftWriter::Change& found) {
    change([key, found](Shared& own) { own.drafts.follow(key, found); });
    refresh_copy(found.target.id);
}

std::string MyLevels::entry_of(const std::string& key) const {
    const std::scoped_lock lock(shared_->mutex);
    const auto found = shared_->entries.find(key);
    return found != shared_->entries.end() ? found->second : "";
}

Awaited<content::SharedLevel> MyLevels::edit(const std::string& id) {
    return change([id](Shared& own) { return own.workshop_on(id); });
}

Awaited<content::SharedLevel> MyLevels::edit(content::SharedLevel level) {
    return change([held = std::move(level)](Shared& own) { return own.workshop_on(*held); });
}

Awaited<content::SharedLevel> MyLevels::edit_new(std::function<content::Bundle()> make) {
    return change([files = std::move(make)](Shared& own) -> content::SharedLevel {
        const content::Bundle start = files();
        try {
            return own.workshop_on(own.folder.add(start));
        } catch (const std::system_error&) {
            // A full disk does not keep anyone from building. The first edit is tried again and again.
            return std::make_shared<content::Level>(content::workshop_level(start, store::random_id()));
        }
    });
}

void MyLevels::remember(const std::string& path) {
    change([path](Shared& own) {
        try {
            own.folder.remember(path);
        } catch (const content::BadMap&) {
            // Whoever plays it tells why.
        }
    });
    prepare_folder();
}

void MyLevels::keep(content::SharedLevel level, const std::string& title) {
    change([held = std::move(level), title](Shared& own) {
        own.folder.add(held->bundle);
        own.tell({"my_levels.kept", title, 4});
    });
    prepare_folder();
}

Awaited<std::vector<content::SharedLevel>> MyLevels::open(std::vector<std::string> ids) {
    return change([wanted = std::move(ids)](Shared& own) {
        std::vector<content::SharedLevel> levels;
        for (const std::string& id : wanted) {
            try {
                levels.push_back(std::make_shared<content::Level>(own.folder.open(id)));
            } catch (const content::BadMap& error) {
                own.tell({"my_levels.failed", error.what()});
            }
        }
        return levels;
    });
}

Awaited<std::string> MyLevels::copy(const std::string& id, const std::string& title) {
    return change([id, title](Shared& own) { return own.folder.copy(id, title); });
}

void MyLevels::rename(const std::string& id, const std::string& title) {
    change([id, title](Shared& own) { own.folder.rename(id, title); });
}

void MyLevels::remove(const std::string& id, const std::string& title) {
    removed_.push_back({title, change([id](Shared& own) { return own.folder.remove(id); })});
}

std::optional<std::string> MyLevels::last_removed() const {
    return removed_.empty() ? std::nullopt : std::optional(removed_.back().title);
}

Awaited<std::string> MyLevels::undo_remove() {
    const Awaited<std::string> name = removed_.back().name;
    removed_.pop_back();
    return change([name](Shared& own) {
        if (!name->is_done()) throw std::runtime_error("it is still being deleted");
        return name->value() != nullptr ? own.folder.restore(*name->value()) : "";
    });
}

Awaited<std::filesystem::path> MyLevels::export_level(const std::string& id, const std::string& language) {
    return change([id, language, data_folder = launch_.data_folder](Shared& own) {
        std::filesystem::path file = own.folder.export_to(id, store::export_folder(data_folder), language);
        own.tell({"my_levels.exported", file.string()});
        return file;
    });
}

Awaited<std::monostate> MyLevels::set_playlist(std::vector<std::string> ids) {
    const auto save = [order = std::move(ids)](Shared& own) {
        if (const auto kept_as = own.folder.save_playlist(order)) own.tell({"my_levels.list_set_aside", *kept_as});
    };
    return change(save, "playlist");
}

Awaited<MyLevels::Listing> MyLevels::list() {
    return reader.ask([folder = folder_] {
        Listing listing{store::list_levels(folder)};
        try {
            listing.playlist = content::read_level_list(folder / content::kLevelListFile);
        } catch (const content::BadMap&) {
            // There is none, or it is set aside when the next is saved.
        }
        return listing;
    });
}

void MyLevels::prepare_folder() {
    if (std::exchange(is_prepared_, true)) return;
    change([data_folder = launch_.data_folder, stock = stock_, program = launch_.program](Shared& /*own*/) {
        store::update_stock_copy(data_folder, stock, program);
    });
}

void MyLevels::refresh_copy(const std::string& id) {
    jobs_.add("copy of " + id, [shared = shared_, id] {
        try {
            shared->folder.refresh_copy(id);
        } catch (const content::BadMap&) {
            // The copy stays as it last could be read.
        }
    });
}

std::uint64_t MyLevels::revision() const {
    return shared_->revision;
}

std::optional<MyLevels::News> MyLevels::take_news() {
    const std::scoped_lock lock(shared_->mutex);
    if (shared_->news.empty()) return std::nullopt;
    News news = std::move(shared_->news.front());
    shared_->news.pop_front();
    return news;
}

}  // namespace piggyback::game
