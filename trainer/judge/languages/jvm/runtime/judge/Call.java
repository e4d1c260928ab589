package judge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import supplied.MountainArray;
import supplied.Secret;

/** A method or constructor of the solution that fits a line of the signature. */
final class Call {
    static final String CONSTRUCTOR = "new";

    final Executable target;
    private final String[] kinds;
    private final Shape[] arguments;
    private final Shape result;
    private final boolean prefix;

    /** The solution has nothing that fits. */
    static final class Missing extends Exception {
        Missing(String message) {
            super(message);
        }
    }

    private Call(Executable target, String[] kinds, Shape[] arguments, Shape result, boolean prefix) {
        this.target = target;
        this.kinds = kinds;
        this.arguments = arguments;
        this.result = result;
        this.prefix = prefix;
    }

    /** The line holds a name, the kind of the result and that of each parameter, between spaces. */
    static Call find(Class<?> owner, String line) throws Missing {
        String[] words = line.split(" ");
        String[] kinds = Arrays.copyOfRange(words, 2, words.length);
        List<Executable> named = new ArrayList<>();
        if (words[0].equals(CONSTRUCTOR)) named.addAll(List.of(owner.getDeclaredConstructors()));
        for (Class<?> type = owner; type.getPackage() == owner.getPackage(); ) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(words[0]) && !method.isBridge()) named.add(method);
            }
            if ((type = type.getSuperclass()) == null) break;
        }
        Call found = null;
        for (Executable each : named) {
            Call call = fit(each, words[1], kinds);
            if (call != null && (found == null || Modifier.isPublic(each.getModifiers()))) found = call;
        }
        String what = words[0].equals(CONSTRUCTOR) ? "constructor" : "method " + words[0];
        if (named.isEmpty()) throw new Missing("there is no " + what);
        if (found == null) throw new Missing("the " + what + " takes or returns other types");
        found.target.setAccessible(true);
        return found;
    }

    private static Call fit(Executable target, String returns, String[] kinds) {
        Type[] declared = target.getGenericParameterTypes();
        Shape[] arguments = new Shape[declared.length];
        int count = 0;
        for (String kind : kinds) {
            if (kind.startsWith("api") || kind.startsWith("cycle")) continue;
            if (count == declared.length) return null;
            if (kind.startsWith("[api")) {
                if (declared[count++] != MountainArray.class) return null;
            } else if ((arguments[count] = Shape.of(kind, declared[count++], false)) == null) {
                return null;
            }
        }
        if (count < declared.length) return null;
        if (returns.equals("void")) return new Call(target, kinds, arguments, null, false);
        boolean prefix = returns.equals("length");
        Shape result = Shape.of(prefix ? "int" : returns, ((Method) target).getGenericReturnType(), true);
        return result == null ? null : new Call(target, kinds, arguments, result, prefix);
    }

    Object[] take(Input input) throws ReflectiveOperationException {
        input.takeLength();
        Object[] values = new Object[arguments.length];
        int count = 0;
        for (String kind : kinds) {
            if (kind.contains("api:")) {
                boolean passed = kind.startsWith("[");
                int[] numbers = new int[passed ? input.takeLength() : 1];
                for (int i = 0; i < numbers.length; i++) numbers[i] = (int) input.takeInteger();
                Secret secret = new Secret(numbers, Integer.parseInt(kind.split(":")[1]));
                if (passed) values[count++] = secret;
            } else if (kind.startsWith("cycle")) {
                int place = Integer.parseInt(kind.substring("cycle:".length()));
                ((Nodes.Chain) arguments[place]).closeCycle(values[place], input.takeInteger());
            } else {
                values[count] = arguments[count++].take(input, values);
            }
        }
        return values;
    }

    Object invoke(Object receiver, Object[] values) throws ReflectiveOperationException {
        if (target instanceof Constructor<?> constructor) return constructor.newInstance(values);
        return ((Method) target).invoke(receiver, values);
    }

    void putResult(Object value, Answer answer) throws ReflectiveOperationException {
        if (result == null) answer.putNull();
        else result.put(value, answer);
    }

    /** A function that returns nothing answers with its first argument, and a length goes with it. */
    void putAnswer(Object value, Object[] values, Answer answer) throws ReflectiveOperationException {
        if (prefix) {
            Answer.Items parts = answer.new Items();
            if (parts.add()) arguments[0].put(values[0], answer);
            if (parts.add()) result.put(value, answer);
        } else if (result == null) {
            arguments[0].put(values[0], answer);
        } else {
            result.put(value, answer);
        }
    }
}
