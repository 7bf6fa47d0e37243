// Finds a solution among the compiled types, and calls it on one board after another.

#nullable enable

global using System;
global using System.Collections;
global using System.Collections.Generic;
global using System.IO;
global using System.Linq;
global using System.Text;
using System.Reflection;
using System.Threading;

/// <summary>The runtime calls this before any Main, and before any top-level statement.</summary>
internal static class StartupHook
{
    private const int StackBytes = 64 << 20;
    private const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic
        | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    private static readonly TextWriter Replies = Console.Out;
    private static readonly string Marker = Environment.GetEnvironmentVariable("LADDERS_MARKER") ?? "";
    private static readonly string[] Names = (Environment.GetEnvironmentVariable("LADDERS_FUNCTION") ?? "").Split('.');
    private static readonly string Function = Names[^1];

    public static void Initialize()
    {
        Reply("started");
        var thread = new Thread(Work, StackBytes);
        thread.Start();
        thread.Join();
        Environment.Exit(0);
    }

    /// <summary>An assembly needs one. The solution's own is renamed, so that there is only one.</summary>
    private static void Main()
    {
    }

    private static void Reply(string text) => Replies.Write($"\n{Marker}{text}\n");

    private static void Work()
    {
        try
        {
            if (Function == "")
            {
                RunProgram();
            }
            else
            {
                Serve();
            }
        }
        catch (TargetInvocationException error)
        {
            var lines = $"{error.GetBaseException()}".Split('\n');
            Replies.Write($"\nladders-error {lines[0]}\n{string.Join('\n', lines.Take(13))}");
            Reply("error");
        }
        catch (MissingMethodException)
        {
            Reply("uncallable its class cannot be made without arguments");
        }
    }

    private static void RunProgram()
    {
        var main = MethodsNamed("LaddersMain").FirstOrDefault() ?? typeof(StartupHook).Assembly.EntryPoint!;
        var result = main.Invoke(null, main.GetParameters().Select(_ => (object)Array.Empty<string>()).ToArray());
        (result as System.Threading.Tasks.Task)?.Wait();
    }

    private static void Serve()
    {
        var methods = MethodsNamed(Function);
        var calls = new StreamReader(Console.OpenStandardInput());
        Console.SetIn(TextReader.Null);
        Reply(methods.Length > 0 ? "ready" : "uncallable");
        while (calls.ReadLine() is string line)
        {
            Reply(Call(methods, Arguments(line)));
        }
    }

    /// <summary>Those of the class that is named come first, as the file may hold other attempts too.</summary>
    private static MethodInfo[] MethodsNamed(string name) =>
        typeof(StartupHook).Assembly.GetTypes()
            .OrderBy(type => type.Name != Names.SkipLast(1).LastOrDefault())
            .SelectMany(type => type.GetMethods(Declared))
            .Where(method => method.Name == name && !method.IsAbstract)
            .ToArray();

    /// <summary>Calls the first of the methods that takes these arguments, and gives the reply.</summary>
    private static string Call(MethodInfo[] methods, object[] arguments)
    {
        foreach (var method in methods.Where(each => each.GetParameters().Length == arguments.Length))
        {
            var values = arguments.Zip(method.GetParameters(), (value, to) => Converted(value, to.ParameterType)).ToArray();
            if (!values.Contains(null) && method.ReturnType != typeof(void))
            {
                var receiver = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType!, nonPublic: true);
                return $"answer {method.Invoke(receiver, values)}";
            }
        }
        return "uncallable its parameters or its result are of other types";
    }

    /// <summary>Each is its depth, its rows and columns, and then its numbers.</summary>
    private static object[] Arguments(string line)
    {
        var numbers = new System.Collections.Generic.Queue<int>(line.Split(' ').Select(int.Parse));
        var arguments = new object[numbers.Dequeue()];
        for (var index = 0; index < arguments.Length; index++)
        {
            var (depth, rows, columns) = (numbers.Dequeue(), numbers.Dequeue(), numbers.Dequeue());
            var table = Enumerable.Range(0, rows)
                .Select(_ => Enumerable.Range(0, columns).Select(_ => numbers.Dequeue()).ToArray())
                .ToArray();
            arguments[index] = depth == 2 ? table : depth == 1 ? table[0] : table[0][0];
        }
        return arguments;
    }

    /// <summary>A number or an array as a value of this type, or null if it cannot be one.</summary>
    private static object? Converted(object value, Type type)
    {
        if (type.IsInstanceOfType(value))
        {
            return value;
        }
        if (value is not Array items)
        {
            return type == typeof(long) ? Convert.ToInt64(value) : null;
        }
        if ((type.GetElementType() ?? type.GenericTypeArguments.FirstOrDefault()) is not Type itemType)
        {
            return null;
        }
        var array = Array.CreateInstance(itemType, items.Length);
        for (var index = 0; index < items.Length; index++)
        {
            if (Converted(items.GetValue(index)!, itemType) is not object item)
            {
                return null;
            }
            array.SetValue(item, index);
        }
        var list = typeof(System.Collections.Generic.List<>).MakeGenericType(itemType);
        var converted = type.IsArray ? array : Activator.CreateInstance(list, new object[] { array });
        return type.IsInstanceOfType(converted) ? converted : null;
    }
}
