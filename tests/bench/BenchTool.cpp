// What bench.py cannot do from outside: make logs, and time the inside of the window.
#include "app/Commands.h"
#include "app/Language.h"
#include "app/MainWindow.h"
#include "app/Workbench.h"
#include "model/log/LogDocument.h"
#include "model/reading/input/Unpacker.h"
#include "tests/support/Encoders.h"
#include "tests/support/SyntheticLog.h"
#include "widgets/common/Theme.h"
#include "widgets/details/DetailsView.h"
#include "widgets/histogram/HistogramChart.h"
#include "widgets/log/LogArea.h"
#include "widgets/overtime/OverTimeChart.h"
#include "widgets/plan/PlanChart.h"
#include "widgets/stream/BatchChart.h"
#include "widgets/tables/TableView.h"
#include "widgets/timeline/TimelineChart.h"
#include "widgets/verdict/VerdictView.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTabBar>
#include <QTest>
#include <QTimer>

using namespace headroom;

namespace {

// make events|text NUMBER STAGES TASKS EXECUTORS FAIL_EVERY PLAN_NODES
void make(const QStringList& words)
{
    const SyntheticLog log{words[1].toInt(), words[2].toInt(), words[3].toInt(), words[4].toInt(), 4,
                           words[5].toInt(), words[6].toInt()};
    const auto sink = [](const QByteArray& bytes) { std::fwrite(bytes.data(), 1, size_t(bytes.size()), stdout); };
    words[0] == u"text" ? log.writeDriverLog(sink) : log.writeEvents(sink);
}

// encode CODEC FILE
void recode(const QStringList& words)
{
    QFile file(words[1]);
    while (file.isOpen() ? !file.atEnd() : file.open(QIODevice::ReadOnly)) {
        const QByteArray bytes = encode(words[0], file.read(4 * MiB), words[0] == u"zstd" ? 4 * MiB : 32 * KiB);
        std::fwrite(bytes.data(), 1, size_t(bytes.size()), stdout);
    }
}

// decode PATH: unpacks on one core, and parses nothing.
void decodeOnly(const QString& path)
{
    Progress progress;
    QList<Problem> problems;
    std::string buffer(size_t(256) << 10, '\0');
    for (const Input& file : listFiles(Input::fromPath(path), problems))
        unpack(file, progress, [&](const Leaf&, ByteStream& stream) {
            while (stream.read(buffer) > 0)
                continue;
        });
}

// search PATH TEXT: prints the seconds to open the viewer's document, and to search it.
void search(const QStringList& words)
{
    const AnalysisPointer analysis = load({Input::fromPath(words[0])}).runs.first();
    Progress progress;
    QElapsedTimer clock;
    clock.start();
    const auto document = LogDocument::open(analysis, 0, progress);
    const qint64 opening = clock.restart();
    document->search(words[1], false, progress);
    QTextStream(stdout) << ratio(opening, Second) << ' ' << ratio(clock.elapsed(), Second) << '\n';
}

// launch PATH: the real start-up, ended once the verdict has been painted.
class QuitAtVerdict : public QObject
{
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Paint && qobject_cast<VerdictView*>(watched) != nullptr)
            QTimer::singleShot(0, this, [] { std::_Exit(0); });
        return false;
    }
};

// frames PATH: prints the 95th percentile and the longest frame of each gesture, in milliseconds.
void frames(const QString& path)
{
    Theme::instance().set(Theme::Mode::Light, 1);
    Session session;
    MainWindow window(session);
    window.resize(1440, 900);
    window.show();
    QTest::qWait(200);

    // A timer that is always due shows how long the GUI thread is ever away.
    QElapsedTimer gap;
    qint64 longestGap = 0;
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, [&] { longestGap = std::max(longestGap, gap.restart()); });
    gap.start();
    pulse.start(1);
    session.open({Input::fromPath(path)});
    Background::waitForAll();
    pulse.stop();
    QTextStream(stdout) << "load " << longestGap << ' ' << longestGap << '\n';

    QRandomGenerator random(1);
    const auto time = [&](const char* name, const std::function<void(int)>& gesture) {
        constexpr int Frames = 100;
        std::vector<double> times;
        for (int frame = 0; frame < Frames; ++frame) {
            QElapsedTimer clock;
            clock.start();
            gesture(frame);
            for (int pass = 0; pass < 3; ++pass)
                QCoreApplication::processEvents();
            times.push_back(double(clock.nsecsElapsed()) / 1e6);
            Background::waitForAll();
        }
        std::ranges::sort(times);
        QTextStream(stdout) << name << ' ' << times[Frames * 95 / 100 - 1] << ' ' << times.back() << '\n';
    };
    const auto somewhereIn = [&](const QRect& area) {
        return area.topLeft() + QPoint(random.bounded(area.width()), random.bounded(area.height()));
    };
    const auto turn = [](QWidget* widget, int notches) {
        QWheelEvent event(widget->rect().center(), widget->rect().center(), {}, {0, 120 * notches}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(widget, &event);
    };
    const auto drag = [&](QWidget* widget, Qt::KeyboardModifiers modifiers) {
        const QPoint to = somewhereIn(widget->rect());
        QTest::mousePress(widget, Qt::LeftButton, modifiers, somewhereIn(widget->rect()));
        QMouseEvent move(QEvent::MouseMove, to, to, Qt::NoButton, Qt::LeftButton, modifiers);
        QCoreApplication::sendEvent(widget, &move);
        QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to);
    };
    auto* timeline = window.findChild<TimelineChart*>();
    time("zoom", [&](int frame) { turn(timeline, frame % 50 < 25 ? 1 : -1); });
    time("hover", [&](int) { timeline->describe(somewhereIn(timeline->rect())); });
    time("select", [&](int) { QTest::mouseClick(timeline, Qt::LeftButton, {}, somewhereIn(timeline->places().plot)); });
    time("brush", [&](int frame) {
        frame % 2 == 0 ? drag(timeline, Qt::ShiftModifier) : drag(window.findChild<HistogramChart*>(), {});
    });
    turn(timeline, 1);
    time("pan", [&](int) { drag(timeline, {}); });
    DetailsView& details = window.workbench().details();
    const auto open = [&](DetailsView::Tab tab) {
        details.showTab(tab);
        Background::waitForAll();
    };
    const auto scrollTables = [&](int) {
        for (TableView* table : window.findChildren<TableView*>())
            if (table->isVisible())
                turn(table->viewport(), -2);
    };
    const auto zoomAndPan = [&](QWidget* chart) {
        return [&, chart](int frame) { frame % 4 == 3 ? drag(chart, {}) : turn(chart, frame % 50 < 25 ? -1 : 1); };
    };
    open(DetailsView::LogTab);
    time("scroll-log", [&](int) { turn(window.findChild<LogArea*>()->viewport(), -2); });
    open(DetailsView::FailureTab);
    time("failure", [&](int) {
        if (const auto count = session.selection().run().failures.size(); count > 0)
            session.selection().selectFailure(qint32(random.bounded(count)));
    });
    open(DetailsView::MemoryTab);
    time("memory", zoomAndPan(window.findChild<OverTimeChart*>()));
    open(DetailsView::PlanTab);
    time("plan", zoomAndPan(window.findChild<PlanChart*>()));
    open(DetailsView::StagesTab);
    time("stages", scrollTables);
    open(DetailsView::StreamTab);
    time("stream", [&](int) {
        QTest::mouseClick(window.findChild<BatchChart*>(), Qt::LeftButton, {}, somewhereIn({0, 0, 600, 50}));
    });
    session.selection().selectTime({0, LargestFigure});
    time("open-table", [&](int frame) {
        details.showTab(frame < 20 ? DetailsView::Tab(frame % DetailsView::NotesTab) : DetailsView::TasksTab);
    });
    time("scroll-table", scrollTables);
}

} // namespace

int main(int argc, char** argv)
{
    const QString job = QString::fromLocal8Bit(argc > 1 ? argv[1] : "");
    const bool draws = job == u"launch" || job == u"frames";
    QCoreApplication::setOrganizationName(QStringLiteral("headroom-bench"));
    const std::unique_ptr<QCoreApplication> application(draws ? new QApplication(argc, argv)
                                                              : new QCoreApplication(argc, argv));
    const QStringList words = QCoreApplication::arguments().mid(2);
    useLanguage({});
    if (job == u"make") {
        make(words);
    } else if (job == u"encode") {
        recode(words);
    } else if (job == u"decode") {
        decodeOnly(words[0]);
    } else if (job == u"search") {
        search(words);
    } else if (job == u"frames") {
        frames(words[0]);
    } else {
        QuitAtVerdict quitter;
        application->installEventFilter(&quitter);
        return Commands::window({words, {}});
    }
    return 0;
}
