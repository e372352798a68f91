#pragma once

#include "model/reading/input/ByteStream.h"

#include <QObject>

#include <functional>

namespace headroom {

// Runs one job at a time off the GUI thread. A new job cancels the one before, whose result is then dropped.
class Background : public QObject
{
public:
    using QObject::QObject;
    ~Background() override { cancel(); }

    // `work(Progress&)` must own all that it reads; `done(result)` runs on this object's thread.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        launch([work = std::move(work), done = std::move(done)](Progress& progress) -> std::function<void()> {
            return [done, result = std::make_shared<decltype(work(progress))>(work(progress))] {
                done(std::move(*result));
            };
        });
    }

    // For work that is usually too small to be worth a frame without it.
    template <class Work, class Done>
    void startUnlessSmall(size_t items, Work work, Done done)
    {
        constexpr size_t Small = 20'000;
        if (items > Small) {
            start(std::move(work), std::move(done));
            return;
        }
        cancel();
        Progress unwatched;
        done(work(unwatched));
    }

    void cancel();
    bool isRunning() const { return m_progress != nullptr; }
    // Of the running job, from 0 to 1.
    double fractionDone() const;

    // Calls `then` from the event loop, once no job is left anywhere.
    static void afterAll(QObject* context, std::function<void()> then);
    // Runs the event loop until then: for the command line, which has none of its own.
    static void waitForAll();

private:
    void launch(std::function<std::function<void()>(Progress&)> job);

    std::shared_ptr<Progress> m_progress;
};

} // namespace headroom
