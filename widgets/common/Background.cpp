#include "widgets/common/Background.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QTimer>
#include <QtConcurrentRun>

namespace headroom {

namespace {

int jobsRunning = 0;

// Its own pool, with room to spare: a short job must not queue behind the indexing of a huge log.
QThreadPool& backgroundPool()
{
    static auto* pool = [] {
        auto* created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(16);
        created->setExpiryTimeout(-1); // once memory is short, a new thread may not start
        return created;
    }();
    return *pool;
}

} // namespace

void Background::launch(std::function<std::function<void()>(Progress&)> job)
{
    cancel();
    m_progress = std::make_shared<Progress>();
    ++jobsRunning;
    auto* watcher = new QFutureWatcher<std::function<void()>>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, progress = m_progress] {
        watcher->deleteLater();
        if (progress != m_progress)
            return;
        m_progress.reset();
        --jobsRunning;
        watcher->result()();
    });
    watcher->setFuture(
        QtConcurrent::run(&backgroundPool(), [job = std::move(job), progress = m_progress] { return job(*progress); }));
}

void Background::cancel()
{
    if (m_progress) {
        std::exchange(m_progress, nullptr)->cancelled = true;
        --jobsRunning;
    }
}

double Background::fractionDone() const
{
    return m_progress && m_progress->total > 0 ? std::min(1.0, double(m_progress->done) / double(m_progress->total))
                                               : 0;
}

void Background::afterAll(QObject* context, std::function<void()> then)
{
    constexpr int Pause = 10;
    QTimer::singleShot(jobsRunning > 0 ? Pause : 0, context,
                       [context, then = std::move(then)] { jobsRunning > 0 ? afterAll(context, then) : then(); });
}

void Background::waitForAll()
{
    // A job's result posts events of its own, and those may start another job.
    for (int quietRounds = 0; quietRounds < 2;) {
        const bool wasBusy = jobsRunning > 0;
        QCoreApplication::processEvents(wasBusy ? QEventLoop::WaitForMoreEvents : QEventLoop::AllEvents);
        quietRounds = wasBusy || jobsRunning > 0 ? 0 : quietRounds + 1;
    }
}

} // namespace headroom
