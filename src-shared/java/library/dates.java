// The time of day, as clocks and score tables ask for it: in the computer's zone, and in English.
package java.util;

final class Date implements Comparable<Date> {

    private long time;

    public Date() {
        this(System.currentTimeMillis());
    }

    public Date(long time) {
        this.time = time;
    }

    private WallClock wall() {
        return WallClock.at(time);
    }

    public long getTime() {
        return time;
    }

    public void setTime(long time) {
        this.time = time;
    }

    public int getHours() {
        return wall().hour;
    }

    public int getMinutes() {
        return wall().minute;
    }

    public int getSeconds() {
        return wall().second;
    }

    public boolean before(Date other) {
        return time < other.time;
    }

    public boolean after(Date other) {
        return time > other.time;
    }

    public int compareTo(Date other) {
        return Long.compare(time, other.time);
    }

    public boolean equals(Object other) {
        return other instanceof Date that && time == that.time;
    }

    public int hashCode() {
        return (int) (time ^ (time >> 32));
    }

    public String toString() {
        throw Machine.unsupported("printDate", "");
    }
}

abstract class Calendar {

    public static final int YEAR = 1,
        MONTH = 2,
        DATE = 5,
        DAY_OF_MONTH = 5,
        DAY_OF_WEEK = 7,
        AM_PM = 9,
        HOUR = 10,
        HOUR_OF_DAY = 11,
        MINUTE = 12,
        SECOND = 13,
        MILLISECOND = 14,
        AM = 0,
        PM = 1;
    private long time = System.currentTimeMillis();

    public static Calendar getInstance() {
        return new GregorianCalendar();
    }

    public Date getTime() {
        return new Date(time);
    }

    public void setTime(Date date) {
        time = date.getTime();
    }

    public long getTimeInMillis() {
        return time;
    }

    public void setTimeInMillis(long time) {
        this.time = time;
    }

    public String toString() {
        throw Machine.unsupported("printCalendar", "");
    }

    public int get(int field) {
        WallClock wall = WallClock.at(time);
        return switch (field) {
            case YEAR -> wall.year;
            case MONTH -> wall.month - 1;
            case DATE -> wall.day;
            case DAY_OF_WEEK -> wall.weekday + 1;
            case AM_PM -> wall.hour / 12;
            case HOUR -> wall.hour % 12;
            case HOUR_OF_DAY -> wall.hour;
            case MINUTE -> wall.minute;
            case SECOND -> wall.second;
            case MILLISECOND -> wall.millisecond;
            default -> throw Machine.unsupported("calendarField", field);
        };
    }
}

final class GregorianCalendar extends Calendar {

    public GregorianCalendar() {}

    public GregorianCalendar(int year, int month, int day) {
        this(year, month, day, 0, 0, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        setTimeInMillis((long) WallClock.moment(year, month, day, hour, minute, second));
    }
}

package java.text;

abstract class DateFormat {

    public abstract String format(Date date);

    public String format(long time) {
        return format(new Date(time));
    }
}

final class SimpleDateFormat extends DateFormat {

    private final String pattern;

    public SimpleDateFormat(String pattern) {
        this.pattern = pattern;
    }

    public String format(Date date) {
        return date.wall().format(pattern, false);
    }
}

package java.time;

final class LocalTime {

    private final WallClock wall;

    private LocalTime(WallClock wall) {
        this.wall = wall;
    }

    public static LocalTime now() {
        return LocalDateTime.now().toLocalTime();
    }

    public int getHour() {
        return wall.hour;
    }

    public int getMinute() {
        return wall.minute;
    }

    public int getSecond() {
        return wall.second;
    }

    public int getNano() {
        return wall.millisecond * 1000000;
    }

    public int toSecondOfDay() {
        return (wall.hour * 60 + wall.minute) * 60 + wall.second;
    }

    public String format(DateTimeFormatter formatter) {
        return wall.format(formatter.pattern, true);
    }

    public boolean equals(Object other) {
        return other instanceof LocalTime && toString().equals(other.toString());
    }

    public int hashCode() {
        return Long.hashCode(toSecondOfDay() * 1000000000L + getNano());
    }

    public String toString() {
        return wall.format(wall.millisecond > 0 ? "HH:mm:ss.SSS" : wall.second > 0 ? "HH:mm:ss" : "HH:mm", true);
    }
}

final class LocalDate {

    private final WallClock wall;

    private LocalDate(WallClock wall) {
        this.wall = wall;
    }

    public static LocalDate now() {
        return LocalDateTime.now().toLocalDate();
    }

    public int getYear() {
        return wall.year;
    }

    public int getMonthValue() {
        return wall.month;
    }

    public int getDayOfMonth() {
        return wall.day;
    }

    public String format(DateTimeFormatter formatter) {
        return wall.format(formatter.pattern, true);
    }

    public boolean equals(Object other) {
        return other instanceof LocalDate && toString().equals(other.toString());
    }

    public int hashCode() {
        return (wall.year & ~2047) ^ ((wall.year << 11) + (wall.month << 6) + wall.day);
    }

    public String toString() {
        return wall.format("yyyy-MM-dd", true);
    }
}

final class LocalDateTime {

    private final WallClock wall = WallClock.at(System.currentTimeMillis());

    private LocalDateTime() {}

    public static LocalDateTime now() {
        return new LocalDateTime();
    }

    public LocalDate toLocalDate() {
        return new LocalDate(wall);
    }

    public LocalTime toLocalTime() {
        return new LocalTime(wall);
    }

    public int getYear() {
        return wall.year;
    }

    public int getMonthValue() {
        return wall.month;
    }

    public int getDayOfMonth() {
        return wall.day;
    }

    public int getHour() {
        return wall.hour;
    }

    public int getMinute() {
        return wall.minute;
    }

    public int getSecond() {
        return wall.second;
    }

    public int getNano() {
        return toLocalTime().getNano();
    }

    public String format(DateTimeFormatter formatter) {
        return wall.format(formatter.pattern, true);
    }

    public boolean equals(Object other) {
        return other instanceof LocalDateTime && toString().equals(other.toString());
    }

    public int hashCode() {
        return toLocalTime().hashCode();
    }

    public String toString() {
        return wall.format("yyyy-MM-dd'T'", true) + toLocalTime();
    }
}

package java.time.format;

final class DateTimeFormatter {

    private final String pattern;

    private DateTimeFormatter(String pattern) {
        this.pattern = pattern;
    }

    public static DateTimeFormatter ofPattern(String pattern) {
        return new DateTimeFormatter(pattern);
    }

    public String format(LocalDate date) {
        return date.format(this);
    }

    public String format(LocalTime time) {
        return time.format(this);
    }

    public String format(LocalDateTime time) {
        return time.format(this);
    }
}

package orblab;

/** What a clock and a calendar on the wall show at one moment. January is 1, and Sunday is 0. */
final class WallClock {

    private int year, month, day, weekday, hour, minute, second, millisecond;

    private static native int part(double time, int index);

    private static native double moment(int year, int month, int day, int hour, int minute, int second);

    private static WallClock at(long time) {
        WallClock wall = new WallClock();
        wall.year = part(time, 0);
        wall.month = part(time, 1) + 1;
        wall.day = part(time, 2);
        wall.weekday = part(time, 3);
        wall.hour = part(time, 4);
        wall.minute = part(time, 5);
        wall.second = part(time, 6);
        wall.millisecond = part(time, 7);
        return wall;
    }

    /** In java.time's patterns `S` is a digit of a fraction, where in the older ones it counts milliseconds. */
    private String format(String pattern, boolean hasFractions) {
        String text = "";
        boolean isQuoted = false;
        for (int at = 0, end = 1; at < pattern.length(); at = end++) {
            char letter = pattern.charAt(at);
            if (pattern.startsWith("''", at)) {
                text += letter;
                end++;
            } else if (letter == '\'') isQuoted = !isQuoted;
            else if (!isQuoted && hasFractions && "[]".indexOf(letter) >= 0) continue;
            else if (isQuoted || letter > 'z' || !Character.isLetter(letter)) text += letter;
            else {
                while (end < pattern.length() && pattern.charAt(end) == letter) end++;
                text +=
                    letter == 'S' && hasFractions
                        ? (field('S', 3) + "000000").substring(0, end - at)
                        : field(letter, end - at);
            }
        }
        return text;
    }

    private String field(char letter, int width) {
        if (letter == 'a') return hour < 12 ? "AM" : "PM";
        if (letter == 'E') return name("Sunday Monday Tuesday Wednesday Thursday Friday Saturday", weekday, width);
        if (letter == 'M' && width > 2) return name(
            "January February March April May June July August September October November December",
            month - 1,
            width
        );
        int value = switch (letter) {
            case 'y' -> width == 2 ? year % 100 : year;
            case 'M' -> month;
            case 'd' -> day;
            case 'H' -> hour;
            case 'h' -> ((hour + 11) % 12) + 1;
            case 'm' -> minute;
            case 's' -> second;
            case 'S' -> millisecond;
            default -> throw Machine.unsupported("dateLetter", letter);
        };
        return "0".repeat(Math.max(0, width - ("" + value).length())) + value;
    }

    private static String name(String names, int index, int width) {
        String name = names.split(" ")[index];
        return width > 3 ? name : name.substring(0, 3);
    }
}
